import type { Voice } from '../../../id/career/residents.ts';

export const aminah: Voice = {
  name: 'Nek Aminah',
  short: 'Aminah',
  about: 'A maker of herbal tonics',
  lines: [
    'So thin. Sit. Drink this. Don’t ask what’s in it.',
    'Ana used to keep your shop. She lent books and pretended to forget.',
    'Turmeric for the stomach, ginger for the chest, stories for the rest.',
    'I have eleven grandchildren, and not one drops by as often as you.',
  ],
  thanks: 'Good child. That earns you another glass of tonic. Don’t run.',
  away: 'Gathering leaves. If ill, wait. If well, tomorrow morning.',
  notYet: 'A good root isn’t pulled in a hurry, dear.',
  story:
    'Ana was my best friend. Every Thursday we ate together above your shop. Since she went, I still lay two plates. Nobody has filled the other.',
  favour: 'Cook me anything from that kitchen. I miss the smell of its smoke.',
  ending: 'A little burnt at the edges. Just like Ana’s. Come again next Thursday. Your plate is already out.',
  epilogue: 'Nek Aminah saves the place beside her. “Ana liked to sit by the door.”',
};
