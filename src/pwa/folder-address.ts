/**
 * Some hosts serve `/game` without adding the slash. The game's files are then looked for in the folder above,
 * and the page lies outside its worker's scope.
 */
export function addMissingSlash(): void {
  if (/(\/|\/index|\.html?)$/.test(location.pathname)) return;
  const address = new URL(location.href);
  address.pathname += '/';
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Other hosts redirect to take the slash off, and asking them again would never end.
  if (visit?.redirectCount) history.replaceState(null, '', address);
  else location.replace(address);
}
