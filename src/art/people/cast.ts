import type { ResidentId } from '../../sim/career/content/residents.ts';
import type { Outfit } from '../../sim/career/content/rooms.ts';
import type { Style } from '../../sim/career/content/styles.ts';
import { cycle, PAINT } from '../kit/palette.ts';
import { type Accessory, type Cloth, type Hair, type Looks, SKINS, type Top } from './looks.ts';

const { brick, clay, cream, gold, indigo, leaf, mint, moss, oak, paper, plum, rose, sky, teal, walnut } = PAINT;
const [BLACK, BROWN, GREY, WHITE] = ['#2b2020', '#5a3524', '#857d7a', '#d9d4cc'];
const TONES: readonly string[] = [...SKINS, '#8e5a3a'];

/** `tone` runs from 0, the fairest, to 5. White hair makes an elder. */
export function person(
  [tone, hair, hairColour]: readonly [tone: number, Hair, hairColour: string],
  [top, cloth, colour, accent]: readonly [Top, Cloth, colour: string, accent: string],
  ...accessories: Accessory[]
): Looks {
  const age = hairColour === WHITE ? 'elder' : 'adult';
  return { age, skin: cycle(TONES, tone), hair, hairColour, top, cloth, colour, accent, accessories };
}

/** Everyone with a name. Each has an outline of their own, so that they can be told apart when small. */
export const CAST: Readonly<Record<ResidentId | 'gono' | 'baker' | 'barber' | 'lawyer', Looks>> = {
  sari: person([1, 'long', BLACK], ['dress', 'plain', leaf, rose], 'hijab'),
  bayu: person([2, 'parted', BROWN], ['tee', 'plain', sky, indigo]),
  ningsih: person([2, 'curly', BROWN], ['dress', 'dots', clay, cream], 'earrings'),
  darto: person([3, 'short', WHITE], ['shirt', 'plain', indigo, walnut], 'moustache', 'hardHat'),
  laras: person([1, 'long', BLACK], ['dress', 'plain', plum, gold], 'flower', 'earrings'),
  togar: person([2, 'short', BLACK], ['shirt', 'plain', teal, walnut], 'ulos'),
  meilan: person([0, 'bob', BLACK], ['tee', 'stripes', teal, brick], 'beret'),
  yusuf: person([1, 'short', BLACK], ['shirt', 'plain', mint, indigo], 'peci', 'glasses'),
  wulan: person([2, 'bun', BLACK], ['kebaya', 'batik', indigo, walnut], 'flower'),
  made: person([3, 'short', WHITE], ['shirt', 'batik', brick, plum], 'udeng'),
  rina: person([2, 'bob', BROWN], ['uniform', 'plain', '#e8863a', indigo], 'cap'),
  obet: person([5, 'curly', BLACK], ['tee', 'batik', leaf, brick], 'beard'),
  aminah: person([2, 'bun', WHITE], ['kebaya', 'batik', plum, teal], 'hijab', 'glasses'),
  daeng: person([4, 'short', BLACK], ['tee', 'stripes', indigo, brick], 'moustache', 'neckerchief'),
  tiur: person([3, 'long', BROWN], ['shirt', 'plain', moss, oak], 'glasses'),
  arif: person([0, 'parted', BROWN], ['shirt', 'plain', cream, teal], 'beard'),
  gono: person([3, 'short', WHITE], ['shirt', 'plain', oak, moss], 'beard', 'moustache', 'sunHat'),
  baker: person([1, 'bun', WHITE], ['dress', 'dots', rose, cream], 'apron', 'earrings'),
  barber: person([3, 'mohawk', '#c8437e'], ['shirt', 'dots', plum, gold], 'noseRing', 'earrings', 'neckerchief'),
  lawyer: person([1, 'bob', GREY], ['uniform', 'plain', indigo, paper], 'glasses', 'earrings'),
};

/** These would hide a new haircut. */
const HEADWEAR: readonly Accessory[] = ['hijab', 'peci', 'udeng', 'beret', 'cap', 'hardHat', 'sunHat'];

function withStyle(looks: Looks, style: Style): Looks {
  const { accessories } = looks;
  if (style === 'gauges' || style === 'noseRing') return { ...looks, accessories: [...accessories, style] };
  return { ...looks, hair: style, accessories: accessories.filter((worn) => !HEADWEAR.includes(worn)) };
}

/** As they leave the barber's. */
export function styled(looks: Looks, styles: readonly Style[]): Looks {
  return styles.reduce(withStyle, looks);
}

/** For a tie or trousers that show against the top. */
const ACCENTS: Readonly<Record<Outfit['colour'], string>> = {
  gold: indigo,
  clay: teal,
  teal: gold,
  plum: gold,
  indigo: clay,
};

export function dressed(looks: Looks, { top, cloth, colour }: Outfit): Looks {
  return { ...looks, top, cloth, colour: PAINT[colour], accent: ACCENTS[colour] };
}
