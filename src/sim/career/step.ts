import { accept, type Outcome, refuse } from '../outcome.ts';
import { type CareerAction, perform } from './actions.ts';
import { SETTINGS, type Speed } from './content/settings.ts';
import { blankCareer, type Career } from './core/career.ts';
import { draftOf, finish } from './core/draft.ts';
import type { Happening } from './core/happening.ts';
import type { Lack } from './core/rule.ts';
import { dawn } from './day/dawn.ts';
import { fixedBills } from './shop/bills.ts';

/** The career in play, and the mornings that it can go back to. */
export interface CareerSave {
  readonly career: Career;
  /** Oldest first. The last is this day's. */
  readonly mornings: readonly Career[];
  readonly lastSolvent: Career;
  readonly speed: Speed;
}

export type SaveAction =
  | CareerAction
  | { readonly type: 'setSpeed'; readonly speed: Speed }
  | { readonly type: 'goBack'; readonly day: number }
  | { readonly type: 'newCareer'; readonly seed: number };

export function start(seed: number): CareerSave {
  const draft = draftOf(blankCareer(seed));
  dawn(draft);
  const career = finish(draft).state;
  return { career, mornings: [career], lastSolvent: career, speed: SETTINGS.startingSpeed };
}

/** Newest first, each day once. */
export function morningsOnOffer({ mornings, lastSolvent }: CareerSave): Career[] {
  const offered = mornings.some(({ day }) => day === lastSolvent.day) ? [...mornings] : [lastSolvent, ...mornings];
  return offered.sort((a, b) => b.day - a.day);
}

function wake(save: CareerSave, morning: Career): CareerSave {
  // Judged by the night's balance: the morning's standing orders turn it into stock, not loss.
  const solvent = save.career.balance >= SETTINGS.mornings.solventNights * fixedBills(morning);
  return {
    ...save,
    career: morning,
    mornings: [...save.mornings, morning].slice(-SETTINGS.mornings.kept),
    lastSolvent: solvent ? morning : save.lastSolvent,
  };
}

function goBack(save: CareerSave, day: number): Outcome<CareerSave, Lack> {
  const kept = morningsOnOffer(save).find((offered) => offered.day === day);
  if (!kept) return refuse('noSuchThing');
  // What has been read needn't be read again.
  const morning = { ...kept, books: { ...kept.books, greeting: save.career.books.greeting } };
  return accept({
    ...save,
    career: morning,
    mornings: [...save.mornings.filter((earlier) => earlier.day < day), morning],
    lastSolvent: save.lastSolvent.day > day ? morning : save.lastSolvent,
  });
}

export function step(save: CareerSave, action: SaveAction): Outcome<CareerSave, Lack, Happening> {
  switch (action.type) {
    case 'setSpeed':
      return accept({ ...save, speed: action.speed });
    case 'goBack':
      return goBack(save, action.day);
    case 'newCareer':
      return accept({ ...start(action.seed), speed: save.speed });
    default: {
      const outcome = perform(save.career, action);
      if (!outcome.ok) return outcome;
      const { state: career, happened } = outcome;
      return accept(action.type === 'sleep' ? wake(save, career) : { ...save, career }, happened);
    }
  }
}
