import { branch, roll } from '../../luck.ts';
import type { Career } from '../core/career.ts';
import { luckOf } from '../core/luck.ts';

/** A customer's draws, each by name, so that none depends on what the player did. New ones go at the end. */
const DRAWS = [
  'shelf',
  'browse',
  'buy',
  'tryAnother',
  'otherShelf',
  'addOn',
  'ware',
  'dish',
  'regular',
  'loyal',
] as const;

export function luckOfCustomer(career: Career, id: number): number {
  return branch(luckOf(career.seed, career.day, 'customers'), id);
}

export function drawFor(career: Career, id: number, name: (typeof DRAWS)[number]): number {
  return roll(luckOfCustomer(career, id), DRAWS.indexOf(name));
}
