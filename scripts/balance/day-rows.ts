import { cardsSigned } from '../../src/sim/career/core/cards.ts';
import { bankruptcies, type Days, daysOf, measureLives } from './lives.ts';
import { dayOfEnding, TWO_YEARS } from './milestones.ts';
import { FOLLOWER, HURRIED, KEEN, LAZY, type Player, WATCHFUL } from './players.ts';
import { shareOf } from './profits.ts';
import { everyDay, percent, type Row, type Rows, range } from './row.ts';
import { isClearGain, mean, pairedGain } from './statistics.ts';

const TWO_MONTHS: Days = [1, 60];
/** Until then, houses for the town take most of what a follower makes. */
const TOWN_BUILT: Days = [61, TWO_YEARS];

const following: Row = (seeds) => {
  const cardsOf = (player: Player): number[] =>
    measureLives(player, seeds, TWO_YEARS, ({ career }) => cardsSigned(career));
  const ruined = bankruptcies(FOLLOWER, seeds, TWO_YEARS);
  const [own, keen] = [cardsOf(FOLLOWER), cardsOf(KEEN)];
  return [
    {
      player: 'Follower',
      must: `never be bankrupt, in ${TWO_YEARS} days`,
      measured: `${ruined} of ${seeds.length}`,
      holds: !ruined,
    },
    everyDay('Follower', 'see the ending', { from: 1, to: 80 }, daysOf(FOLLOWER, seeds, TWO_YEARS, dayOfEnding)),
    {
      player: 'Follower',
      must: `sign 85% as many cards as the keen player by day ${TWO_YEARS}`,
      measured: `${percent(mean(own) / mean(keen))}: ${range(own)} against ${range(keen)}`,
      holds: isClearGain(
        pairedGain(
          own,
          keen.map((count) => 0.85 * count),
        ),
      ),
    },
  ];
};

/** Left to itself a shop loses about one customer in a hundred, so a watcher's gain is too small to clear the noise. */
const watching: Row = (seeds) => [
  {
    player: 'Watchful adviser',
    must: `make 100–110% of the hurried adviser's profit over days ${TWO_MONTHS.join('–')}`,
    ...shareOf(WATCHFUL, HURRIED, seeds, TWO_MONTHS, 1, 1.1),
    guard: { must: '98% or more', holds: shareOf(WATCHFUL, HURRIED, seeds, TWO_MONTHS, 0.98, 1.1).holds },
  },
];

const effort: Row = (seeds) => [
  {
    player: 'Follower',
    must: `make twice the lazy player's profit or more over days ${TOWN_BUILT.join('–')}`,
    ...shareOf(FOLLOWER, LAZY, seeds, TOWN_BUILT, 2),
  },
];

export const DAY_ROWS: Rows = {
  following: [following, 6],
  watching: [watching, 12],
  effort: [effort, 6],
};
