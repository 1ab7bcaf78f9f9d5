import type * as id from '../id/history.ts';
import { grouped, rupiah } from '../numbers.ts';
import { plural } from '../plural.ts';
import type { Words } from '../words.ts';

export const historyText: Words<typeof id.historyText> = {
  intro: 'Your finished games, each with the coach’s review.',
  back: 'Back',
  all: 'All history',
  bests: 'Personal bests',
  feats: { profit: 'Highest profit', booksSold: 'Most books sold', bestDay: 'Best day’s takings' },
  longestStreak: 'Challenge streak',
  days: (count) => plural(count, 'day'),
  noBest: '–',
  runsHelp: 'The figure is true profit: final cash less starting cash.',
  run: (number) => `Game ${grouped(number)}`,
  runDetail: (books, reputation) => `${plural(books, 'book')} sold · reputation ${reputation}`,
  replayOf: (number) => `Replay of game ${grouped(number)}`,
  record: 'Best',
  underWay: (day) => `Unfinished · carry on from day ${day}`,
  practising: (day) => `Practice · carry on from day ${day}`,
  noRuns: 'No finished games yet. Play ten days, and the coach will review them here.',
  toGame: 'Open the shop',
  more: 'Show more',
  challengesHelp: 'Your first attempt at each day’s challenge.',
  challenge: (date) => `Challenge of ${date}`,
  practice: (date) => `Practice for ${date}`,
  onTheDay: 'Played on the day',
  afterTheDay: 'Played later',
  noChallenges: 'No finished challenges yet. There is a new one every day.',
  toChallenge: 'Try today’s challenge',
  notWhole: 'Some older games can’t be read from storage, so they aren’t shown here.',
  missing: 'This game wasn’t found',
  missingHelp: 'The history holds only games that were finished on this device.',
  replay: {
    title: 'Replay',
    intro: (number) => `The same luck as game ${grouped(number)}.`,
    genre: 'replay',
    note: (profit) =>
      `True profit was ${rupiah(profit)} that time. Your main game is safe, and a replay sets no records.`,
    better: 'Better than before!',
    done: 'Replay finished',
    now: 'Profit this time',
    before: 'Profit that time',
    toReview: 'See review',
  },
};
