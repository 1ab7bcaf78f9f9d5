import { accept, type Outcome, refuse } from '../outcome.ts';
import { type CareerAction, perform } from './actions.ts';
import { SETTINGS, type Speed } from './content/settings.ts';
import { blankCareer, type Career } from './core/career.ts';
import { draftOf, finish } from './core/draft.ts';
import type { Happening } from './core/happening.ts';
import type { Lack } from './core/rule.ts';
import { dawn } from './day/dawn.ts';
import { fixedBills } from './shop/bills.ts';

/** The actions that a typed number stands for. */
export type Setting = Extract<CareerAction, { type: 'setMarkup' | 'setStandingOrder' | 'assignSpirit' }>;

/** The moment that a question was asked in. */
export interface Moment {
  readonly seed: number;
  readonly day: number;
  readonly closed: boolean;
}

export function momentOf({ seed, day, today }: Career): Moment {
  return { seed, day, closed: today.closed };
}

export function isStill(moment: Moment, { seed, day, today }: Career): boolean {
  return moment.seed === seed && moment.day === day && moment.closed === today.closed;
}

/** The career in play, and the mornings that it can go back to. */
export interface CareerSave {
  readonly career: Career;
  /** Oldest first. The last is this day's. */
  readonly mornings: readonly Career[];
  readonly lastSolvent: Career;
  readonly speed: Speed;
  /** A number still being typed. It is kept, but comes into force only once the player is done with it. */
  readonly typing: Setting | null;
}

export type SaveAction =
  | CareerAction
  /** The answer to a question, which another tab or an import may have overtaken. */
  | { readonly type: 'confirm'; readonly askedIn: Moment; readonly action: SaveAction }
  | { readonly type: 'type'; readonly typing: Setting | null }
  | { readonly type: 'finishTyping' }
  | { readonly type: 'setSpeed'; readonly speed: Speed }
  | { readonly type: 'goBack'; readonly day: number }
  | { readonly type: 'newCareer'; readonly seed: number };

export function start(seed: number): CareerSave {
  const draft = draftOf(blankCareer(seed));
  dawn(draft);
  const career = finish(draft).state;
  return { career, mornings: [career], lastSolvent: career, speed: SETTINGS.startingSpeed, typing: null };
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
  // What has been read needn't be read again, nor the shop named and painted again.
  const { books, own } = save.career;
  const morning = { ...kept, own, books: { ...kept.books, greeting: books.greeting } };
  return accept({
    ...save,
    career: morning,
    mornings: [...save.mornings.filter((earlier) => earlier.day < day), morning],
    lastSolvent: save.lastSolvent.day > day ? morning : save.lastSolvent,
  });
}

function withTypingDone(save: CareerSave): CareerSave {
  if (!save.typing) return save;
  const outcome = perform(save.career, save.typing);
  return { ...save, career: outcome.ok ? outcome.state : save.career, typing: null };
}

export function step(before: CareerSave, action: SaveAction): Outcome<CareerSave, Lack, Happening> {
  // Doing anything else is being done with it: on an iPhone, tapping a button doesn't leave the field.
  const save = action.type === 'tick' || action.type === 'type' ? before : withTypingDone(before);
  switch (action.type) {
    case 'confirm':
      return isStill(action.askedIn, save.career) ? step(save, action.action) : refuse('overtaken');
    case 'type':
      return accept({ ...save, typing: action.typing });
    case 'finishTyping':
      return accept(save);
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

/** Whether an action gives up the career in play. */
export function abandons(action: SaveAction): boolean {
  return action.type === 'confirm' ? abandons(action.action) : action.type === 'newCareer' || action.type === 'goBack';
}
