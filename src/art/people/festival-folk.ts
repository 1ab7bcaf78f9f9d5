import { RED } from '../kit/festive/ornaments.tsx';
import { PAINT } from '../kit/palette.ts';
import { person } from './cast.ts';
import type { Looks } from './looks.ts';

const { clay, gold, indigo, ink, leaf, moss, oak, paper, plum, rose, teal } = PAINT;
const [BLACK, WHITE] = ['#2b2020', '#d9d4cc'];

const child = (looks: Looks): Looks => ({ ...looks, age: 'child' });

/** Those who are met only at a festival. */
export const FESTIVAL_FOLK: Readonly<Record<string, Looks>> = {
  tika: child(person([1, 'pigtails', BLACK], ['uniform', 'plain', paper, RED])),
  wati: person([1, 'bun', BLACK], ['dress', 'batik', teal, gold]),
  bagas: child(person([2, 'short', BLACK], ['tee', 'stripes', RED, indigo])),
  wiryo: person([3, 'short', WHITE], ['uniform', 'plain', oak, moss], 'peci', 'moustache'),
  yanti: person([2, 'long', BLACK], ['shirt', 'plain', RED, ink], 'neckerchief'),
  nando: person([4, 'curly', BLACK], ['uniform', 'plain', paper, indigo]),
  jupri: person([3, 'short', BLACK], ['uniform', 'plain', leaf, moss], 'cap', 'moustache'),
  lusia: person([3, 'bun', BLACK], ['dress', 'plain', paper, rose], 'glasses'),
  yanuar: child(person([1, 'shaved', BLACK], ['tee', 'dots', gold, teal])),
  tonah: person([2, 'bun', WHITE], ['kebaya', 'dots', clay, gold], 'hijab'),
  rahmat: person([2, 'parted', BLACK], ['shirt', 'plain', plum, ink]),
};
