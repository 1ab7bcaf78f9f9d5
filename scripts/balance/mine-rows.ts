import { perform } from '../../src/sim/career/actions.ts';
import { HOME } from '../../src/sim/career/content/home-settings.ts';
import { MINE_TOOLS, ORES, type Ore } from '../../src/sim/career/content/materials.ts';
import { APPROACHES, type Approach, MINE_LEVELS, SEAMS } from '../../src/sim/career/content/mine-levels.ts';
import { MINING } from '../../src/sim/career/content/mine-settings.ts';
import { RECIPES } from '../../src/sim/career/content/recipes.ts';
import { blankCareer, type Career } from '../../src/sim/career/core/career.ts';
import { likelierApproach } from '../../src/sim/career/mine/leads.ts';
import { keysOf, sum } from '../../src/sim/table.ts';
import { percent, type Row, type Rows } from './row.ts';

/** Rested, and with every tool whose ore lies above. Only the choice of approach differs between players. */
function equipped(career: Career): Career {
  const tools = keysOf(MINE_TOOLS).filter((tool) =>
    Object.keys(RECIPES[tool].needs ?? {}).every((ore) => SEAMS[ore as Ore] <= career.mine.depth),
  );
  return {
    ...career,
    home: { ...career.home, energy: HOME.energy.max, tools },
    goals: { ...career.goals, quests: ['firstLight'] },
  };
}

/** Each try on the way to the bottom. */
function descent(seed: number, choose: (career: Career) => Approach): { approaches: Approach[]; ore: number } {
  let career = equipped(blankCareer(seed));
  const approaches: Approach[] = [];
  while (career.mine.depth < MINE_LEVELS) {
    const approach = choose(career);
    const outcome = perform(career, { type: 'descend', approach });
    if (!outcome.ok) throw new Error(`A try was refused at depth ${career.mine.depth}.`);
    approaches.push(approach);
    career = equipped(outcome.state);
  }
  return { approaches, ore: sum(ORES, (ore) => career.home.store[ore] ?? 0) };
}

const mine: Row = (seeds) => {
  const play = (choose: (career: Career) => Approach) => seeds.map((seed) => descent(seed, choose));
  const reading = play(likelierApproach);
  const oreOfReading = sum(reading, ({ ore }) => ore);
  // Ore is worth the digs that it saves, so more of it counts for a player and less of it against.
  const effort = (runs: typeof reading): number =>
    (sum(runs, ({ approaches }) => approaches.length) + (oreOfReading - sum(runs, ({ ore }) => ore)) / MINING.digOre) /
    seeds.length;
  const tries = reading.flatMap(({ approaches }) => approaches);
  return APPROACHES.map((always) => {
    const [own, other] = [effort(reading), effort(play(() => always))];
    const share = tries.filter((approach) => approach === always).length / tries.length;
    return {
      player: `Takes the better odds, against always ${always}`,
      must: `reach the bottom with the same ore in fewer tries, yet be ${always} in a third of them or more`,
      measured: `${Math.round(own)} tries against ${Math.round(other)}; ${always} in ${percent(share)}`,
      holds: own < other && share >= 1 / 3,
    };
  });
};

export const MINE_ROWS: Rows = { mine: [mine, 20] };
