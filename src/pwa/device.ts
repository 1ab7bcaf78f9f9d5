/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIphoneOrIpad(): boolean {
  const agent = navigator.userAgent;
  return /iPhone|iPad|iPod/.test(agent) || (agent.includes('Macintosh') && navigator.maxTouchPoints > 1);
}

export function isFramed(): boolean {
  return window.top !== window;
}
