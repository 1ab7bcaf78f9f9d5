import type { GuestId } from '../../sim/career/content/reading-evenings.ts';
import { PAINT } from '../kit/palette.ts';
import type { Looks } from '../people/looks.ts';

const { brick, gold, indigo, ink, leaf, paper, rose, sky, teal, walnut } = PAINT;

const YOUNG = { age: 'adult', skin: '#e3ac7e', hairColour: '#2b2020', cloth: 'plain' } as const;
const OLD = { age: 'elder', skin: '#bb7f52', hairColour: '#d9d4cc', cloth: 'plain' } as const;

export const GUEST_LOOKS: Readonly<Record<GuestId, Looks>> = {
  // In lurik, the striped cloth of Java's villages.
  mbahJum: { ...OLD, hair: 'bun', top: 'kebaya', cloth: 'stripes', colour: leaf, accent: walnut, accessories: [] },
  kakDodo: {
    ...YOUNG,
    hair: 'curly',
    top: 'tee',
    cloth: 'dots',
    colour: gold,
    accent: teal,
    accessories: ['neckerchief'],
  },
  buHesti: {
    ...OLD,
    skin: '#f0c39a',
    hair: 'bob',
    top: 'dress',
    colour: ink,
    accent: brick,
    accessories: ['glasses', 'earrings', 'neckerchief'],
  },
  omYopi: {
    ...OLD,
    skin: '#8e5a3a',
    hair: 'curly',
    top: 'shirt',
    colour: paper,
    accent: brick,
    accessories: ['moustache', 'neckerchief'],
  },
  nilam: { ...YOUNG, hair: 'long', top: 'dress', colour: rose, accent: sky, accessories: ['hijab', 'glasses'] },
  // The nearest that the wardrobe has to a Sumbanese head cloth, and a hinggi over the shoulder.
  pakUmbu: {
    ...YOUNG,
    skin: '#9c6542',
    hair: 'short',
    hairColour: '#857d7a',
    top: 'shirt',
    colour: sky,
    accent: indigo,
    accessories: ['udeng', 'ulos', 'moustache'],
  },
};
