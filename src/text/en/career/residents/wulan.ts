import type { Voice } from '../../../id/career/residents.ts';

export const wulan: Voice = {
  name: 'Wulan',
  short: 'Wulan',
  about: 'A batik maker',
  lines: [
    'Please, come in. Gently, the wax is still hot.',
    'One cloth takes three months. So that thick novel is a short story to me.',
    'If my pen drips, I make the drip a flower. Not a mistake, just a new plan.',
    'This pattern has no name yet. I made it while listening to you.',
  ],
  thanks: 'Thank you. I’ll open it slowly, so that the pleasure lasts.',
  away: 'Rinsing cloth in the river. Back after midday.',
  notYet: 'What’s behind that door is still under wax. Patience, please.',
  story:
    'Seven generations of my family have drawn the same pattern. This one is my own: bookshelves and mist. I’ve never dyed it. I’m afraid of disappointing Mother.',
  favour: 'If it is new, its colour should be new too. Bring me an ink of your own.',
  ending:
    'Mother looked at it for a very long time. Then she said that our pattern was new once, too. She is wearing it now.',
  epilogue: 'Wulan spreads out three months’ batik for the children to sit on.',
};
