import { accept, type Outcome, refuse } from '../outcome.ts';
import { type BookId, perBook } from './books.ts';
import { isSameRun } from './history.ts';
import { type Move, type MoveRefusal, play, whyNot } from './moves.ts';
import { isOver, newRun, type Run } from './run.ts';
import { MARKUP, MAX_TYPED_LENGTH, QUANTITY } from './settings.ts';

export type FieldId = BookId | 'markup';

/** The run, and the rest of the screen that must come back after an interruption. */
export interface TenDay {
  readonly run: Run;
  readonly typed: Readonly<Record<FieldId, string>>;
  readonly resultClosed: boolean;
}

export type TenDayAction =
  | Move
  | { readonly type: 'type'; readonly field: FieldId; readonly text: string }
  | { readonly type: 'closeResult' }
  /** `filed` is the run that is safe in the history. Another tab may have finished a different one since. */
  | { readonly type: 'restart'; readonly seed: number; readonly filed?: Run };

export type TenDayRefusal = MoveRefusal | 'notOver' | 'notFiled';

export function start(seed: number): TenDay {
  return {
    run: newRun(seed),
    typed: { ...perBook(() => `${QUANTITY.start}`), markup: `${MARKUP.start}` },
    resultClosed: false,
  };
}

export function step(state: TenDay, action: TenDayAction): Outcome<TenDay, TenDayRefusal> {
  switch (action.type) {
    case 'type':
      return accept({
        ...state,
        typed: { ...state.typed, [action.field]: action.text.slice(0, MAX_TYPED_LENGTH) },
      });
    case 'closeResult':
      return isOver(state.run) ? accept({ ...state, resultClosed: true }) : refuse('notOver');
    case 'restart':
      if (!isOver(state.run)) return refuse('notOver');
      return isSameRun(state.run, action.filed ?? state.run) ? accept(start(action.seed)) : refuse('notFiled');
    default: {
      const reason = whyNot(state.run, action.type);
      return reason ? refuse(reason) : accept({ ...state, run: play(state.run, action) });
    }
  }
}
