import { cycle, PAINT } from '../kit/palette.ts';

export type Hair = 'short' | 'parted' | 'curly' | 'bob' | 'long' | 'bun' | 'pigtails' | 'shaved' | 'mohawk' | 'dreads';
export type Top = 'shirt' | 'tee' | 'dress' | 'kebaya' | 'uniform';
export type Cloth = 'plain' | 'batik' | 'stripes' | 'dots';
/** What sets a named character apart. Nobody in the crowd wears these. */
export type Signature =
  'beard' | 'earrings' | 'neckerchief' | 'ulos' | 'udeng' | 'beret' | 'cap' | 'hardHat' | 'sunHat';
export type Accessory =
  'hijab' | 'peci' | 'glasses' | 'moustache' | 'flower' | 'gauges' | 'noseRing' | 'apron' | Signature;

export interface Looks {
  readonly age: 'child' | 'adult' | 'elder';
  readonly skin: string;
  readonly hair: Hair;
  readonly hairColour: string;
  readonly top: Top;
  readonly cloth: Cloth;
  /** Of the top. */
  readonly colour: string;
  /** Of the hijab, and the skirt or trousers. */
  readonly accent: string;
  readonly accessories: readonly Accessory[];
}

export const SKINS: readonly string[] = ['#f0c39a', '#e3ac7e', '#d39868', '#bb7f52', '#9c6542'];
export const DYES: readonly string[] = [
  PAINT.clay,
  PAINT.teal,
  PAINT.gold,
  PAINT.plum,
  PAINT.leaf,
  PAINT.indigo,
  PAINT.rose,
  PAINT.sky,
];

/** Someone from the town. The same number always gives the same person. */
export function looksFrom(look: number): Looks {
  let state = look;
  // Scrambled, so that neighbouring numbers aren't twins.
  const roll = (): number => {
    state = Math.imul((state ^ (state >>> 15)) + 0x9e3779b9, 0x85ebca6b);
    return state >>> 12;
  };
  const pick = <const T>(list: readonly T[]): T => cycle(list, roll());
  roll();

  const age = pick(['child', 'adult', 'adult', 'adult', 'elder']);
  const female = pick([true, false]);
  const child = age === 'child';
  const dye = roll();
  const accessories: Accessory[] = [];
  const maybe = (accessory: Accessory, inTen: number): unknown => roll() % 10 < inTen && accessories.push(accessory);
  if (female) maybe('hijab', 5) || maybe('flower', 3);
  else if (!child) maybe('moustache', age === 'elder' ? 7 : 2);
  if (!female) maybe('peci', age === 'elder' ? 7 : 2);
  maybe('glasses', age === 'elder' ? 6 : 2);

  const hers = child ? pick(['pigtails', 'bob']) : pick(['bun', 'bob', 'long']);
  const top = child ? 'uniform' : pick(female ? ['dress', 'kebaya'] : ['shirt', 'shirt', 'tee']);
  return {
    age,
    skin: pick(SKINS),
    hair: female ? hers : pick(['short', 'parted', 'curly']),
    hairColour: age === 'elder' ? '#d9d4cc' : pick(['#2b2020', '#2b2020', '#4a2e22']),
    top,
    cloth: child ? 'plain' : pick(['plain', 'batik', 'batik', 'stripes', 'dots']),
    colour: child ? PAINT.paper : cycle(DYES, dye),
    accent: child ? pick(['#c23b32', PAINT.indigo]) : cycle(DYES, dye + pick([1, 3, 5])),
    accessories,
  };
}

/** The owner, until the player has chosen otherwise. */
export const OWNER_LOOKS: Looks = {
  age: 'adult',
  skin: '#e3ac7e',
  hair: 'parted',
  hairColour: '#2b2020',
  top: 'shirt',
  cloth: 'plain',
  colour: PAINT.gold,
  accent: PAINT.indigo,
  accessories: ['glasses'],
};
