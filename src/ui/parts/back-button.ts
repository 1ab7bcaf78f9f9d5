let layers = 0;
/** A step back of our own is on its way. The browser takes its time, and a new dialog must not take it for the player's. */
let isSteppingBack = false;

function stepTaken(): Promise<unknown> {
  return new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}

/** Gives up a step that no dialog holds. A page whose dialogs don't outlive a reload calls it as it opens. */
export function dropUnclaimedStep(): void {
  if (layers || isSteppingBack || !history.state?.layer) return;
  isSteppingBack = true;
  stepTaken().then(() => {
    isSteppingBack = false;
  });
  history.back();
}

/**
 * Gives a dialog its own step in the history, so that Back closes it and nothing more, also in
 * browsers that don't do so themselves. Returns the function that gives the step up.
 */
export function claimBack(onBack: () => void): () => void {
  let isOpen = true;

  function claim(): void {
    if (!isOpen) return;
    // After a reload, or straight after another dialog, the step is already there.
    if (!history.state?.layer) history.pushState({ ...history.state, layer: true }, '');
    addEventListener('popstate', onBack);
  }

  // Giving the step up would otherwise scroll the page back to where it stood when the dialog opened.
  history.scrollRestoration = 'manual';
  layers++;
  if (isSteppingBack) stepTaken().then(claim);
  else claim();
  return () => {
    isOpen = false;
    layers--;
    removeEventListener('popstate', onBack);
    setTimeout(dropUnclaimedStep);
  };
}

/** Waits until a dialog that has just closed has given up its step in the history, which would undo a navigation. */
export async function dialogGone(): Promise<void> {
  if (history.state?.layer) await stepTaken();
}
