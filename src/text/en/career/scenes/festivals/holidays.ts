import type { holidays as indonesian } from '../../../../id/career/scenes/festivals/holidays.ts';

export const holidays: typeof indonesian = {
  pasarmalam1: {
    extras: { yanti: 'Yanti' },
    lines: ({ lives, spouse }) => [
      ['narrator', 'By night the field smells of diesel and candyfloss. The wall of death has just stopped roaring.'],
      ['lawyer', 'I have read the big wheel’s ticket. There is no clause about coming down.'],
      lives('bayu') && ['bayu', 'Five goes at the plastic fish, and nothing. Don’t tell anyone.'],
      lives('ningsih') && ['ningsih', 'A spoon of sugar, sold as a pillow. Now that’s business.'],
      lives('laras') && ['laras', 'The roundabout is flat. I’ve been on three times.'],
      spouse && ['narrator', `${spouse.name} wins you a bucket, for the price of three buckets.`],
      ['yanti', 'You’re the bookseller? That was me on the wall. Twelve times a night, no hands.'],
      ['yanti', 'It’s lying down that’s hard: the lorry keeps going round. Is there anything calming?', 'worried'],
    ],
    choice: {
      ask: 'Yanti wants something calming.',
      after: (_, { fits, book }) => [
        fits
          ? ['yanti', `“${book}”… Oh. It’s stopped. The ground has stopped.`, 'glad']
          : [
              'yanti',
              'Still going round a bit. But the lines are all straight. It’s years since I had a straight road.',
            ],
      ],
    },
    outcome: 'The lights go out one by one, all but a torch in the back of a lorry.',
  },

  pasarmalam2: {
    extras: { yanti: 'Yanti' },
    lines: ({ lives, earlier }) => [
      ['narrator', 'The fair is back, and the big wheel is stuck again. The wall-of-death rider waves her helmet.'],
      earlier
        ? ['yanti', `“${earlier.book}” has been to thirty fairs with me. Sorry about the petrol.`, 'glad']
        : ['yanti', 'We missed each other before. Never mind. I always come round again.'],
      lives('darto') && ['darto', 'I’m not scared of going up. I’m just used to going down.'],
      lives('sari') && ['sari', 'My class are all at home, studying. That’s them on the swings.'],
      lives('yusuf') && ['yusuf', 'Leave it stuck. The Milky Way is very good from the top.'],
      [
        'yanti',
        'It’s my last season. The tips have bought a bit of land. Is there anything about plants? I’d like to meet something that stays put.',
      ],
    ],
    choice: {
      ask: 'Yanti wants something with plants in it.',
      after: (_, { fits }) => [
        fits
          ? ['yanti', 'They go nowhere, and keep climbing? But that’s what I do.', 'glad']
          : ['yanti', 'Not a leaf in it. I’ll read it while things grow. I hear they’re slow.'],
        ['lawyer', 'The papers are in order. She filled in the address herself, very slowly.'],
      ],
    },
    outcome: 'On her last lap, Yanti snatches your tip: a packet of chilli seeds.',
  },
};
