import { COMPLETIONIST, eveningsOf } from '../../scripts/balance/players.ts';
import { after, plainMorning, sleep } from './career.ts';

const LONGEST = 200;
const moments = [];
const evenings = eveningsOf(COMPLETIONIST, 3, (career, { type }) => {
  if (!['tick', 'serve', 'fill', 'order'].includes(type)) moments.push(career);
});

/** The first career, in a completionist's life of legal play, of which this is true. It is played no further. */
export function reached(isWanted) {
  for (let looked = 0; ; looked++) {
    if (looked === moments.length) evenings.next();
    const career = moments[looked];
    if (!career || career.day > LONGEST) throw new Error('The completionist never got there.');
    if (isWanted(career)) return { ...plainMorning, career };
  }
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
