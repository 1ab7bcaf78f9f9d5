import type { Voice } from '../../../id/career/residents.ts';

export const tiur: Voice = {
  name: 'Tiur',
  short: 'Tiur',
  about: 'A geologist',
  lines: [
    'Careful, what you’re standing on is twenty million years old.',
    'Your shelves are like strata. The lowest are the most interesting.',
    'People say I’m hard. I’m only a six on the Mohs scale.',
    'In geological time we’ve only just met. So why does it feel so long?',
  ],
  thanks: 'A fine specimen. I mean, thank you. I’m pleased; this is my pleased face.',
  away: 'In the field. The rocks on the porch are numbered; don’t swap them.',
  notYet: 'That layer isn’t exposed yet. It needs a little more erosion.',
  story:
    'My thesis said there were diamonds under this valley. The examiners laughed. I never went back. The manuscript props up my table.',
  favour: 'Just one diamond. Not for them. I need to know, myself.',
  ending: 'I was right. I was right! I’ve sent the manuscript in. Now my table wobbles, and I don’t care.',
  epilogue: 'Tiur says one evening is nothing in geology. She notes the date all the same.',
};
