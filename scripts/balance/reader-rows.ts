import { MOST_VISITORS, visitorsToday } from '../../src/sim/career/shop/traffic.ts';
import type { Entry } from './diary.ts';
import { bankruptcies, type Days, daysOf, measureLives, sharesOf } from './lives.ts';
import { dayOfEnding, dayOfLastCard, longestLull, TWO_YEARS } from './milestones.ts';
import { ADVISER, KEEN, KEEPS_NINE, NEVER_ADVISES, type Player } from './players.ts';
import { shareOf } from './profits.ts';
import { everyDay, KEEN_SEEDS, percent, type Row, type Rows, range } from './row.ts';
import { isClearGain, mean, pairedGain, standardError } from './statistics.ts';

const SECOND_MONTH: Days = [31, 60];

const collecting: Row = (seeds) => {
  const loyalTo = (player: Player): number[] =>
    measureLives(player, seeds, 60, ({ career }) => career.books.loyalReaders);
  const [many, few] = [loyalTo(ADVISER), loyalTo(KEEPS_NINE)];
  return [
    {
      player: 'Adviser',
      must: 'have twice the loyal readers of one who buys no box, on day 60',
      measured: `${Math.round(mean(many))} against ${Math.round(mean(few))}`,
      holds: isClearGain(
        pairedGain(
          many,
          few.map((count) => 2 * count),
        ),
      ),
    },
    {
      player: 'Adviser',
      must: `make 115% or more of that one's profit over days ${SECOND_MONTH.join('–')}`,
      ...shareOf(ADVISER, KEEPS_NINE, seeds, SECOND_MONTH, 1.15),
    },
  ];
};

const withError = (shares: readonly number[]): string =>
  `${percent(mean(shares), 1)} ± ${percent(standardError(shares), 1)}`;

const ANSWERABLE: readonly { days: Days; least: number }[] = [
  { days: [4, 14], least: 0.6 },
  { days: [45, TWO_YEARS], least: 0.9 },
];

const answers: Row = (seeds) => {
  const shares = (days: Days, part: keyof Entry, whole: keyof Entry): number[] =>
    sharesOf(
      KEEN,
      seeds,
      days,
      (day) => day[part],
      (day) => day[whole],
    );
  const firstNine = shares([31, TWO_YEARS], 'fitsOfFirstNine', 'fits');
  return [
    ...ANSWERABLE.map(({ days, least }) => {
      const answerable = shares(days, 'answerable', 'strangers');
      return {
        player: 'Keen',
        must: `know a fit for ${percent(least)} of strangers or more, in days ${days.join('–')}`,
        measured: withError(answerable),
        holds: mean(answerable) - 2 * standardError(answerable) >= least,
      };
    }),
    {
      player: 'Keen',
      must: `owe under 15% of fits to the first nine titles, in days 31–${TWO_YEARS}`,
      measured: withError(firstNine),
      holds: mean(firstNine) + 2 * standardError(firstNine) < 0.15,
    },
  ];
};

const story: Row = (seeds) => [
  everyDay('Keen', 'see the ending', { from: 40, to: 70 }, daysOf(KEEN, seeds, TWO_YEARS, dayOfEnding)),
  everyDay('Keen', 'sign the last card', { from: 90, to: 130 }, daysOf(KEEN, seeds, 150, dayOfLastCard)),
];

const silence: Row = (seeds) => {
  const ruined = bankruptcies(NEVER_ADVISES, seeds, TWO_YEARS);
  const endings = daysOf(NEVER_ADVISES, seeds, TWO_YEARS, dayOfEnding).filter(Number.isFinite).length;
  return [
    {
      player: 'Keen, but never advises',
      must: `stay solvent and see no ending, in ${TWO_YEARS} days`,
      measured: `${ruined} bankrupt and ${endings} endings, of ${seeds.length}`,
      holds: !ruined && !endings,
    },
  ];
};

const GROWN_FROM = 20;

const crowds: Row = (seeds) => {
  const days = TWO_YEARS - GROWN_FROM + 1;
  const capped = measureLives(
    KEEN,
    seeds,
    TWO_YEARS,
    ({ evenings }) =>
      evenings.filter((evening) => evening.day >= GROWN_FROM && visitorsToday(evening) >= MOST_VISITORS).length,
  );
  return [
    {
      player: 'Keen',
      must: `be at the cap on visitors on a quarter of days ${GROWN_FROM}–${TWO_YEARS} at most`,
      measured: `${range(capped)} of ${days}`,
      holds: capped.every((count) => count <= days / 4),
    },
  ];
};

const LONGEST_LULL = 4;

const novelty: Row = (seeds) => {
  const lulls = measureLives(KEEN, seeds, TWO_YEARS, ({ evenings }) => longestLull(evenings));
  const control = measureLives(KEEPS_NINE, seeds.slice(0, 2), 60, ({ evenings }) => longestLull(evenings));
  return [
    {
      player: 'Keen',
      must: `go ${LONGEST_LULL} days at most with nothing new but headlines, in ${TWO_YEARS} days`,
      measured: `${range(lulls)} days`,
      holds: lulls.every((lull) => lull <= LONGEST_LULL),
    },
    {
      player: 'Adviser who buys no box',
      must: 'go longer within 60 days, as a check of the measure',
      measured: `${range(control)} days`,
      holds: control.every((lull) => lull > LONGEST_LULL),
    },
  ];
};

export const READER_ROWS: Rows = {
  collecting: [collecting, 6],
  answers: [answers, KEEN_SEEDS],
  story: [story, KEEN_SEEDS],
  silence: [silence, 4],
  crowds: [crowds, KEEN_SEEDS],
  novelty: [novelty, KEEN_SEEDS],
};
