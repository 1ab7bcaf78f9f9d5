import { cameFrom, redirect } from '../router.ts';

/** Leaves a page as Back would, unless the game was entered here and Back would leave it. */
export function goBack(): void {
  if (cameFrom() === null) redirect('#/');
  else history.back();
}

/** For a link up to a list. Where the list led here it steps back, or the list's own "Kembali" would lead here again. */
export function goUp(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (opensElsewhere || cameFrom() !== event.currentTarget.hash) return;
  event.preventDefault();
  history.back();
}
