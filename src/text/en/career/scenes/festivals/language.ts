import type { language as indonesian } from '../../../../id/career/scenes/festivals/language.ts';

export const language: typeof indonesian = {
  sumpah1: {
    extras: { nando: 'Nando' },
    lines: ({ lives }) => [
      [
        'narrator',
        'The school lines up in borrowed costumes. The new boy from Flores, who is to read the Youth Pledge, is hiding behind you.',
      ],
      ['nando', 'Don’t say I’m here. They say I talk like someone singing.', 'worried'],
      ['barber', 'They say I talk like someone fighting. And that’s when I’m flirting.'],
      lives('ningsih') && ['ningsih', 'You can hear my village a mile off. The cakes still sell.'],
      lives('sari') && ['sari', 'It says we uphold one language. It doesn’t say one accent.'],
      lives('laras') && ['laras', 'That’s an insult? I get paid for it.'],
      ['nando', 'Then give me a book about music. I might as well sing properly.'],
    ],
    choice: {
      ask: 'Nando wants something with music in it.',
      after: (_, { fits }) => [
        fits
          ? ['nando', 'A whole book about making a sound? Then mine is allowed.', 'glad']
          : ['nando', 'There’s no music in it. Let me read a bit… Oh. There is now.', 'glad'],
        [
          'narrator',
          'He steps up. “We, the sons and daughters of Indonesia” rises in the middle and swings at the end.',
        ],
      ],
    },
    outcome: 'The whole field says it after him, tune and all.',
  },

  sumpah2: {
    extras: { nando: 'Nando' },
    lines: ({ lives, earlier }) => [
      [
        'narrator',
        'This time two read the Youth Pledge: Nando from Flores, and Lilis from Garut. It is over, and Nando is still shaking.',
      ],
      earlier
        ? ['nando', `“${earlier.book}” got me through my first time. This is worse.`]
        : ['nando', 'I got through my first time without a book. This is worse.'],
      [
        'nando',
        'She trod on my foot and said “punten”. I don’t know what it means, but I want to be trodden on again.',
      ],
      lives('darto') && ['darto', 'I know nothing about love. But don’t start with volume two.'],
      lives('bayu') && ['bayu', 'Write her a letter. Nice big writing.'],
      lives('arif') && ['arif', 'I could draft something. By next year.'],
      ['nando', 'Is there a love story? Not a sad one. I mean to copy it to the end.'],
    ],
    choice: {
      ask: 'Nando wants a love story, and not a sad one.',
      after: (_, { fits }) => [
        fits
          ? ['nando', 'That’s it. I’ll borrow one sentence, and bring it back.', 'glad']
          : ['nando', 'I can’t copy this. My own words, then. The book can carry the letter.'],
        ['barber', 'Flores can write to Garut. That’s what they took the pledge for, in 1928.', 'glad'],
      ],
    },
    outcome: 'She answers “Mangga”, Sundanese for “please do”. Nando brings two kilos of mangoes.',
  },
};
