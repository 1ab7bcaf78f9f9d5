// The careers that the Karier measures start from, all reached by legal play.
import { readFileSync } from 'node:fs';
import { decode, type Format } from '../../src/saves/format.ts';
import type { CareerSave } from '../../src/sim/career/step.ts';
import type { Sites } from './measure.ts';
import { rulesOf } from './rules-of.ts';

/** A career as one version of the game keeps it. */
export interface Saved {
  readonly format: Format<CareerSave>;
  readonly state: CareerSave;
}

/** A keen player's day 116, with every extension, the most traffic that the rules allow, and 41 customers in the shop. */
export const RUSH_HOUR = 'tests/fixtures/mid-day/rush-hour.json';
/** A careful player's day 12, at noon. */
export const YOUNG_SHOP = 'tests/fixtures/mid-day/young-shop.json';

/** An export of 8559d48, which each later version brings up to date in its own way. */
export async function exported(sites: Sites, file: string): Promise<Saved> {
  const { careerFormat: format } = await rulesOf(sites);
  const decoded = decode(format, JSON.parse(readFileSync(file, 'utf8')).saves.career);
  if (decoded.kind !== 'good') throw new Error(`To one of the versions, ${file} is ${decoded.kind}.`);
  return { format, state: decoded.state };
}

const SEED = 1;

async function playUntil(sites: Sites, day: number): Promise<Saved> {
  const { CAREFUL, careerFormat: format, live, start, step } = await rulesOf(sites);
  let state = start(SEED);
  live(CAREFUL, SEED, day, (_, action, before) => {
    if (action.type !== 'sleep') return;
    const woken = step({ ...state, career: before }, action);
    if (woken.ok) state = woken.state;
  });
  if (state.career.day !== day) throw new Error(`The career ended on day ${state.career.day}, before day ${day}.`);
  return { format, state };
}

const mornings = new Map<string, Promise<Saved>>();

/** Where that version's careful player has got to by then. */
export function morningOf(sites: Sites, day: number): Promise<Saved> {
  const key = `${sites.source} ${day}`;
  const morning = mornings.get(key) ?? playUntil(sites, day);
  mornings.set(key, morning);
  return morning;
}
