/** The two ways to play a list of actions through a game's `step`. `watch` sees each one that is accepted. */
export function playing(step) {
  function play(onRefusal) {
    function take(state, action, index, watch) {
      // A move of several actions names each in turn, until it is done or refused.
      if (typeof action === 'function') {
        const next = action(state) && take(state, action(state), index, watch);
        return next && next !== state ? take(next, action, index, watch) : state;
      }
      const outcome = step(state, action);
      if (!outcome.ok) {
        onRefusal(action, index, outcome.reason);
        return state;
      }
      watch?.(outcome.state, action, state);
      return outcome.state;
    }
    return (first, actions, watch?) =>
      actions.reduce((state, action, index) => take(state, action, index, watch), first);
  }

  return {
    /** Throws on a refusal, so that a test can't pass on a state that it never reached. */
    after: play((action, index, reason) => {
      throw new Error(`Action ${index}, ${JSON.stringify(action)}, was refused: ${JSON.stringify(reason)}`);
    }),
    /** For random play, much of which is against the rules. */
    afterSkippingRefusals: play(() => {}),
  };
}
