import type { ramadan as indonesian } from '../../../../id/career/scenes/festivals/ramadan.ts';

export const ramadan: typeof indonesian = {
  takbiran1: {
    extras: { tonah: 'Mak Tonah', rahmat: 'Rahmat' },
    lines: ({ lives }) => [
      [
        'narrator',
        'It is announced: tomorrow is Lebaran. The takbir is called from hill to hill, and the great drum rides out among torches.',
      ],
      ['barber', 'The church lads have the crossroads. You do the praising, we’ll do the traffic.'],
      lives('sari') && ['sari', 'The zakat rice has all gone out. Now I can breathe.'],
      lives('bayu') && ['bayu', 'All month I counted the days. Now I miss them.'],
      lives('yusuf') && ['yusuf', 'Such a thin moon, and so brief. Every year my hands shake.'],
      ['tonah', 'My Rahmat set off at dawn, by motorbike. I’m not waiting. I’m minding the ketupat.', 'worried'],
      ['narrator', 'The ketupat are in the kitchen. Mak Tonah is at the roadside.'],
      ['tonah', 'Lend me something long, so I don’t look up at every engine. Nothing tense.'],
    ],
    choice: {
      ask: 'Mak Tonah wants something long, and not tense.',
      after: (_, { fits }) => [
        fits
          ? ['narrator', 'One chapter, then three. A motorbike stops, and for once she doesn’t look up.']
          : ['narrator', 'She never leaves page one, but it is something to hold on to. Then a motorbike stops.'],
        ['rahmat', 'Assalamualaikum. What are you reading, Mak?', 'glad'],
        ['tonah', 'Waalaikumsalam. Ya Allah, so thin! Inside. Eat.', 'glad'],
      ],
    },
    outcome: 'The book is left on the bench. The takbir goes on until dawn.',
  },

  takbiran2: {
    extras: { tonah: 'Mak Tonah' },
    lines: ({ lives, earlier }) => [
      [
        'narrator',
        'The drum and the torches are out again. Mak Tonah’s son isn’t coming: he drives a bus now, and is taking everyone else home.',
      ],
      earlier
        ? ['tonah', `I waited with “${earlier.book}” once. It’s slower with nobody to wait for.`, 'worried']
        : ['tonah', 'I waited here once until he came. Now I’ve gone and made twenty ketupat.', 'worried'],
      lives('ningsih') && ['ningsih', 'I’ll bring my opor over, Mak. And myself with it.'],
      lives('darto') && ['darto', 'I was the one who didn’t come, for years. He’s thinking of you.'],
      lives('made') && ['made', 'I brought cakes round at Galungan. I am here to collect.'],
      ['tonah', 'Is there a book with a journey in it? I want to know what it’s like. Not a sad one.'],
    ],
    choice: {
      ask: 'Mak Tonah wants a journey, and not a sad one.',
      after: (_, { fits }) => [
        fits
          ? ['tonah', 'Such a long way. And fifty mothers get their children, brought by mine.', 'glad']
          : ['tonah', 'Not what I had in mind. But I’ll tell him all of it, and keep him on the phone.'],
        ['barber', 'That’s him ringing? Stop the parade! Bring the drum here, so he can hear it!', 'glad'],
      ],
    },
    outcome: 'In a far-off lay-by, a driver joins in the takbir, half a second behind.',
  },
};
