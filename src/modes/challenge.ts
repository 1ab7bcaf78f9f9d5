import { computed } from '@preact/signals';
import type { Engine } from '../engine/engine.ts';
import type { Mode } from '../engine/game.ts';
import { challengeFormat } from '../saves/challenge.ts';
import {
  attemptOn,
  type ChallengeAction,
  type ChallengeRefusal,
  type Challenges,
  stepChallenges,
} from '../sim/ten-day/challenge/challenge.ts';
import { type DateNumber, openingOf } from '../sim/ten-day/challenge/opening.ts';
import { dateInJakarta } from './calendar.ts';
import type { TenDayGame } from './ten-day.ts';

export const challengeMode: Mode<Challenges, ChallengeAction, ChallengeRefusal> = {
  format: challengeFormat,
  start: () => ({ attempts: [], results: [] }),
  step: stepChallenges,
};

/** One date's board, as a game for the dashboard. Nothing is saved until the player acts on it. */
export function challengeOn(engine: Engine, date: DateNumber): TenDayGame {
  const game = engine.open(challengeMode);
  return {
    state: computed(() => attemptOn(game.state.value, date).board),
    act: (move) => game.act({ date, today: dateInJakarta(Date.now()), move }),
  };
}

/** The rules refuse this while an attempt is under way, which then simply goes on. */
export function practise(engine: Engine, date: DateNumber): Promise<unknown> {
  return challengeOn(engine, date).act({ type: 'restart', seed: openingOf(date).seed });
}

/** Goes back to day 1, whatever practice is under way. The rules refuse it on a first attempt. */
export function startPracticeOver(engine: Engine, date: DateNumber): Promise<unknown> {
  return engine.open(challengeMode).act({ date, today: dateInJakarta(Date.now()), move: { type: 'startOver' } });
}
