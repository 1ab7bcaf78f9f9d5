import { redirect } from '../router.ts';

/** Leaves a page as Back would, unless the game was entered here and Back would leave it. */
export function goBack(): void {
  if (history.state?.isEntrance) redirect('#/');
  else history.back();
}
