import type { VillageId } from '../../sim/career/content/villages.ts';
import { PAINT } from '../kit/palette.ts';
import type { Looks } from '../people/looks.ts';

const { brick, gold, indigo, paper, plum, teal, walnut } = PAINT;

const PLAIN = { age: 'adult', skin: '#d39868', hairColour: '#2b2020', cloth: 'plain', accessories: [] } as const;

/** Those who write from the reading gardens. */
export const KEEPER_LOOKS: Readonly<Record<VillageId, Looks>> = {
  cemara: { ...PLAIN, age: 'child', hair: 'short', top: 'uniform', colour: paper, accent: brick },
  sawahan: {
    ...PLAIN,
    age: 'elder',
    skin: '#9c6542',
    hair: 'short',
    hairColour: '#d9d4cc',
    top: 'tee',
    colour: indigo,
    accent: walnut,
    accessories: ['sunHat', 'moustache'],
  },
  kaliwatu: { ...PLAIN, hair: 'bun', top: 'tee', colour: teal, accent: gold, accessories: ['neckerchief'] },
};

/** Who signs a school's order. */
export const TEACHER_LOOKS: Looks = {
  ...PLAIN,
  hair: 'bun',
  top: 'shirt',
  cloth: 'batik',
  colour: plum,
  accent: gold,
  accessories: ['hijab', 'glasses'],
};
