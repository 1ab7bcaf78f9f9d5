import type { Voice } from '../../../id/career/residents.ts';

export const meilan: Voice = {
  name: 'Mei Lan',
  short: 'Mei Lan',
  about: 'A painter of children’s books',
  lines: [
    'Hold still. The light on your nose is wonderful. There. Hello!',
    'Is that the tea glass or the brush glass? Oh well, you’ve drunk it now.',
    'Children never ask why my elephant is purple. They ask its name.',
    'You’ve been in three of my books. Once as a tortoise.',
  ],
  thanks: 'Wait, don’t move it. I’ll draw it first, and then accept it.',
  away: 'Chasing the light. Home when I’ve caught it.',
  notYet: 'The paint isn’t dry yet. Nor am I.',
  story:
    'I moved here to paint the dusk that Grandpa talked about. This is canvas sixty. There is always one colour that no shop sells.',
  favour: 'Perhaps the colour is inside this hill. Could you brew me an ink?',
  ending: 'That’s it! The dusk here comes off the stone. Grandpa wasn’t making it up. All this time I thought he was.',
  epilogue: 'Mei Lan draws everyone. You are a tortoise again, the happiest one.',
};
