let layers = 0;

/**
 * Gives a dialog its own step in the history, so that Back closes it and nothing more, also in
 * browsers that don't do so themselves. Returns the function that gives the step up.
 */
export function claimBack(onBack: () => void): () => void {
  // After a reload, or straight after another dialog, the step is already there.
  if (!history.state?.layer) history.pushState({ ...history.state, layer: true }, '');
  layers++;
  addEventListener('popstate', onBack);
  return () => {
    layers--;
    removeEventListener('popstate', onBack);
    setTimeout(() => !layers && history.state?.layer && history.back());
  };
}
