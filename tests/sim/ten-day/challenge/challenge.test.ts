import fc from 'fast-check';
import { expect, test } from 'vitest';
import { challengeFormat } from '../../../../src/saves/challenge.ts';
import {
  attemptOn,
  dateToPlay,
  lastUnfinished,
  needsItsDate,
  resultOn,
  stepChallenges,
} from '../../../../src/sim/ten-day/challenge/challenge.ts';
import { openingOf } from '../../../../src/sim/ten-day/challenge/opening.ts';
import { profitForStars, starsFor } from '../../../../src/sim/ten-day/challenge/stars.ts';
import {
  countedDates,
  currentStreak,
  longestStreak,
  streakEndingOn,
} from '../../../../src/sim/ten-day/challenge/streak.ts';
import { defaultDays, finishedOn, NO_CHALLENGES, playOn, CHRISTMAS as TODAY } from '../../../support/challenge.ts';
import { fixture } from '../../../support/fixtures.ts';
import { anyActions, skip, skips } from '../../../support/ten-day.ts';

const restart = { type: 'restart', seed: 1 };
const runOn = (challenges, date) => attemptOn(challenges, date).board.run;

test('a date still means the luck that it did when results were first saved', () => {
  const { state } = fixture('saves/challenge-1.json');
  const profits = state.results.map(({ date }) => runOn(state, date).cash - openingOf(date).cash);
  expect(profits).toEqual(state.results.map(({ profit }) => profit));
  expect(profits).toHaveLength(3);
});

test('a year has a new luck every day, and openings from Rp400', () => {
  const openings = Array.from({ length: 365 }, (_, day) => openingOf(TODAY + day));
  expect(new Set(openings.map(({ seed }) => seed)).size).toBe(365);
  expect(Math.min(...openings.map(({ cash }) => cash))).toBe(400);
  expect(new Set(openings.map(({ reputation }) => reputation)).size).toBeGreaterThan(10);
});

test('the first attempt counts, and practice leaves it alone', () => {
  const first = finishedOn(TODAY);
  const again = playOn(first, TODAY, [restart]);
  expect(runOn(again, TODAY)).toEqual(openingOf(TODAY));
  expect(playOn(again, TODAY, skips(10)).results).toEqual(first.results);
});

test('an attempt under way cannot be begun again, nor a future one begun', () => {
  const begun = playOn(NO_CHALLENGES, TODAY, [skip]);
  expect(stepChallenges(begun, { date: TODAY, today: TODAY, move: restart }).reason).toBe('notOver');
  expect(stepChallenges(begun, { date: TODAY + 1, today: TODAY, move: skip }).reason).toBe('notYet');
});

test('practice under way can be started over, and a first attempt cannot', () => {
  const startOver = { type: 'startOver' };
  const first = finishedOn(TODAY);
  const again = playOn(first, TODAY, [restart, skip, skip, startOver]);
  expect([runOn(again, TODAY), again.results]).toEqual([openingOf(TODAY), first.results]);
  expect(runOn(playOn(NO_CHALLENGES, TODAY, [skip, startOver]), TODAY).day).toBe(2);
});

test('the first attempt last left unfinished is known, and practice is not taken for one', () => {
  const begun = playOn(playOn(finishedOn(TODAY), TODAY - 3, [skip], TODAY), TODAY - 9, [skip], TODAY);
  expect(lastUnfinished(playOn(begun, TODAY, [restart, skip])).date).toBe(TODAY - 9);
});

test('a run that passes midnight keeps its luck, its place on screen and the streak', () => {
  const begun = playOn(finishedOn(TODAY - 1), TODAY, defaultDays(4));
  expect([dateToPlay(begun, TODAY + 1), currentStreak(begun, TODAY + 1)]).toEqual([TODAY, 1]);
  const ended = playOn(begun, TODAY, defaultDays(6), TODAY + 1);
  expect(resultOn(ended, TODAY)).toEqual(resultOn(finishedOn(TODAY), TODAY));
  expect([dateToPlay(ended, TODAY + 1), currentStreak(ended, TODAY + 1)]).toEqual([TODAY + 1, 2]);
  expect(dateToPlay(begun, TODAY + 2)).toBe(TODAY + 2);
});

test('a missed day ends the streak, and playing it late does not mend it', () => {
  const before = finishedOn(TODAY - 4, TODAY - 3, TODAY - 2);
  expect([currentStreak(before, TODAY - 1), currentStreak(before, TODAY)]).toEqual([3, 0]);
  const after = playOn(playOn(before, TODAY - 1, skips(10), TODAY), TODAY, skips(10));
  expect([currentStreak(after, TODAY), longestStreak(after)]).toEqual([1, 3]);
});

test('a day left unfinished ends the streak once the next is finished, and for good', () => {
  const left = playOn(finishedOn(TODAY - 3, TODAY - 2), TODAY - 1, [{ type: 'buy', book: 'kids', quantity: 1 }]);
  expect(currentStreak(playOn(left, TODAY, skips(9)), TODAY)).toBe(2);
  const next = playOn(left, TODAY, skips(10));
  expect([currentStreak(next, TODAY), currentStreak(next, TODAY + 1), dateToPlay(next, TODAY)]).toEqual([1, 1, TODAY]);
  for (const later of [TODAY, TODAY + 1]) {
    const ended = playOn(next, TODAY - 1, skips(10), later);
    expect([currentStreak(ended, later), longestStreak(ended)]).toEqual([1, 2]);
  }
  expect(resultOn(playOn(left, TODAY - 1, skips(10), TODAY + 1), TODAY - 1).onTheDay).toBe(false);
});

test('however the days are played, the streak that a result bore never changes', () => {
  const sitting = fc.record({ daysLater: fc.nat(1), daysBack: fc.nat(2), moves: fc.constantFrom(1, 10) });
  fc.assert(
    fc.property(fc.array(sitting, { maxLength: 14, size: 'max' }), (sittings) => {
      let [challenges, today] = [NO_CHALLENGES, TODAY];
      const borne = new Map();
      for (const { daysLater, daysBack, moves } of sittings) {
        today += daysLater;
        challenges = playOn(challenges, today - daysBack, skips(moves), today);
        for (const { date } of challenges.results) {
          const streak = streakEndingOn(countedDates(challenges), date);
          expect(streak).toBe(borne.get(date) ?? streak);
          borne.set(date, streak);
        }
      }
    }),
  );
});

test("only the day's own first attempt, or a board done with, is found again without its date", () => {
  const past = playOn(NO_CHALLENGES, TODAY - 5, [skip], TODAY);
  expect(needsItsDate(past, TODAY - 5, TODAY)).toBe(true);
  expect(needsItsDate(playOn(finishedOn(TODAY), TODAY, [restart, skip]), TODAY, TODAY)).toBe(true);
  expect(needsItsDate(playOn(past, TODAY, [skip]), TODAY, TODAY)).toBe(false);
  const closed = playOn(past, TODAY - 5, [...skips(9), { type: 'closeResult' }], TODAY);
  expect(needsItsDate(closed, TODAY - 5, TODAY)).toBe(false);
});

test('play on one date never touches a run under way on another, and always leaves a valid save', () => {
  const begun = playOn(NO_CHALLENGES, TODAY, defaultDays(3));
  fc.assert(
    fc.property(fc.integer({ min: TODAY - 400, max: TODAY - 1 }), anyActions, (date, moves) => {
      const ended = playOn(begun, date, [...moves, ...skips(10)], TODAY);
      expect(attemptOn(ended, TODAY)).toEqual(attemptOn(begun, TODAY));
      expect(challengeFormat.schema(ended)).toBeUndefined();
      // Its board is given up at the next move elsewhere, and comes back from its result.
      const { cash, stock, reputation } = runOn(ended, date);
      expect(runOn(playOn(ended, TODAY, [skip]), date)).toMatchObject({ cash, stock, reputation, day: 11 });
    }),
  );
});

test("a save whose board is another date's, or whose result is cut short, is damaged", () => {
  const { attempts, results } = finishedOn(TODAY);
  expect(challengeFormat.schema({ attempts: [{ ...attempts[0], date: TODAY + 1 }], results })).toBeDefined();
  expect(challengeFormat.schema({ attempts, results: [{ ...results[0], choices: '3/3/3@45' }] })).toBeDefined();
});

test('the profit shown for a star is the least that earns it', () => {
  expect([-500, 8999, 9000, 9800, 12_000].map((profit) => starsFor(profit, 10_000))).toEqual([1, 1, 2, 3, 3]);
  fc.assert(
    fc.property(fc.integer({ min: 5000, max: 20_000 }), fc.constantFrom(2, 3), (par, stars) => {
      const least = profitForStars(stars, par);
      expect([starsFor(least - 1, par), starsFor(least, par)]).toEqual([stars - 1, stars]);
    }),
  );
});
