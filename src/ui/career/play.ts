import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Looks } from '../../art/people/looks.ts';
import type { CareerGame } from '../../modes/career.ts';
import { type CareerAction, whyNot } from '../../sim/career/actions.ts';
import type { AskId } from '../../sim/career/content/asks.ts';
import type { Career } from '../../sim/career/core/career.ts';
import type { Happening } from '../../sim/career/core/happening.ts';
import type { SaveAction } from '../../sim/career/step.ts';
import { isStill, momentOf } from '../../sim/career/step.ts';
import { describeWhatCame } from './gains.ts';
import { describeLack } from './names.ts';
import { questionBefore } from './questions.ts';

export type Happened = readonly Happening[];

export interface Question {
  readonly title: string;
  readonly detail: string;
  readonly confirm: string;
  /** What going ahead will lose, or put at risk. */
  readonly warning?: string | undefined;
  /** What would help. */
  readonly tips?: readonly string[];

  /** There is nothing to decide: it is only told. */
  readonly told?: boolean;
  /** Whoever is in the tale. */
  readonly faces?: readonly Looks[];
  /** What came of it. */
  readonly gains?: string;
}

/** How every part of Karier's screen reads the career and acts on it. */
export interface Play {
  readonly game: CareerGame;
  /** Reading it subscribes the component. */
  readonly career: Career;
  /** The question that is waiting for an answer. The clock waits with it. */
  readonly question: ReadonlySignal<(Question & { answer(yes: boolean): void }) | undefined>;
  /** The reader whose request is on screen. The clock waits for them too. */
  readonly listeningTo: Signal<AskId | undefined>;
  /** Whether the clock has run since Karier was opened. A resumed day waits behind "Mulai". */
  readonly hasRun: Signal<boolean>;
  /** A passing word on what a tap did, or why it did nothing. */
  readonly remark: Signal<{ readonly text: string; readonly isRefusal?: true } | undefined>;
  newSeed(): number;
  whyNot(action: CareerAction): string | undefined;
  say(remark: string): void;
  /** Says what an action gave, if anything. */
  sayWhatCame(happened: Happened): void;
  /** As `say`, but it goes as soon as something else is done, or the place is left. */
  refuse(reason: string): void;
  ask(question: Question): Promise<boolean>;
  /** Acts, and gives what happened; or says what is lacking, and gives nothing. */
  act(action: SaveAction): Promise<Happened | undefined>;
  /** As `act`, but first puts the question, if there is one. */
  confirm(action: SaveAction, question: Question | undefined): Promise<Happened | undefined>;
  /** As `confirm`, with a warning where the bills would be at risk. */
  attempt(action: CareerAction, question?: Question): Promise<Happened | undefined>;
}

export function dropRefusal(remark: Play['remark']): void {
  if (remark.peek()?.isRefusal) remark.value = undefined;
}

export function createPlay(game: CareerGame, newSeed: () => number): Play {
  const question: Signal<Play['question']['value']> = signal();
  const remark: Play['remark'] = signal();

  function say(text: string): void {
    remark.value = { text };
  }

  function refuse(text: string): void {
    remark.value = { text, isRefusal: true };
  }

  function ask(asked: Question): Promise<boolean> {
    const [moment, overtaken] = [momentOf(game.state.peek().career), game.timesOvertaken()];
    return new Promise((resolve) => {
      function answer(yes: boolean): void {
        unwatch();
        question.value = undefined;
        resolve(yes);
      }
      question.peek()?.answer(false);
      question.value = { ...asked, answer };
      // A question belongs to the state that it was asked of.
      const unwatch = game.state.subscribe(({ career }) => {
        if (game.timesOvertaken() > overtaken || !isStill(moment, career)) answer(false);
      });
    });
  }

  async function act(action: SaveAction): Promise<Happened | undefined> {
    const outcome = await game.act(action);
    // The engine has a notice of its own for a game that is unavailable.
    if (!outcome.ok && outcome.reason !== 'unavailable') refuse(describeLack(outcome.reason));
    if (outcome.ok && action.type !== 'tick') dropRefusal(remark);
    return outcome.ok ? outcome.happened : undefined;
  }

  async function attempt(action: CareerAction, own?: Question): Promise<Happened | undefined> {
    return confirm(action, questionBefore(game.state.peek().career, action, own));
  }

  async function confirm(action: SaveAction, asked: Question | undefined): Promise<Happened | undefined> {
    if (!asked) return act(action);
    const askedIn = momentOf(game.state.peek().career);
    return (await ask(asked)) ? act({ type: 'confirm', askedIn, action }) : undefined;
  }

  return {
    game,
    get career() {
      return game.state.value.career;
    },
    question,
    listeningTo: signal(),
    hasRun: signal(false),
    remark,
    newSeed,
    say,
    sayWhatCame(happened) {
      const gains = describeWhatCame(happened);
      if (gains) say(gains);
    },
    refuse,
    ask,
    act,
    confirm,
    attempt,
    whyNot(action) {
      const lack = whyNot(game.state.value.career, action);
      return lack && describeLack(lack);
    },
  };
}

export const PlayContext: Context<Play | undefined> = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  return useContext(PlayContext) as Play;
}
