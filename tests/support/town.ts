import { COMPLETIONIST, live } from '../../scripts/balance/players.ts';
import { after, plainMorning, sleep } from './career.ts';

let moments: object[] | undefined;

/** The first career, in a completionist's life of legal play, of which this is true. */
export function reached(isWanted) {
  if (!moments) {
    moments = [];
    live(COMPLETIONIST, 3, 110, (career, { type }) => {
      if (!['tick', 'serve', 'fill', 'order'].includes(type)) moments.push(career);
    });
  }
  const career = moments.find(isWanted);
  if (!career) throw new Error('The completionist never got there.');
  return { ...plainMorning, career };
}

export const morningAfter = (isWanted) =>
  after(
    reached((career) => career.today.closed && isWanted(career)),
    [sleep],
  );

/** For tests of one rule, which needn't earn what they spend. */
export function amended(save, change) {
  const career = { ...save.career, ...change };
  for (const subject of ['growth', 'home', 'town', 'mine', 'villages', 'paper', 'goals']) {
    career[subject] = { ...save.career[subject], ...change[subject] };
  }
  return { ...save, career };
}

/** A rich shop that knows Pak Gono, and has every room and the key to the mine. */
export const established = amended(plainMorning, {
  balance: 500_000,
  growth: { ...plainMorning.career.growth, level: 5 },
  home: { rooms: ['kitchen', 'cellar'] },
  goals: { quests: ['meetGono', 'firstLight'] },
});

export const nights = (count) =>
  Array(count)
    .fill([{ type: 'close' }, sleep])
    .flat();
