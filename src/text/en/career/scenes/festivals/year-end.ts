import type { yearEnd as indonesian } from '../../../../id/career/scenes/festivals/year-end.ts';

export const yearEnd: typeof indonesian = {
  tahunbaru1: {
    extras: { lusia: 'Lusia' },
    lines: ({ lives }) => [
      ['narrator', 'New Year’s Eve. The corn is grilled outside the clinic, so that the midwife gets some.'],
      ['lusia', 'Nur took Christmas, so that I could go to Mass. I take tonight, and Lebaran.'],
      ['barber', 'At twelve I ring home for mandok hata. We pray, then say sorry one by one. There goes my credit.'],
      lives('ningsih') && ['ningsih', 'A jar that came at Christmas can’t go home empty. I’ve baked.'],
      lives('darto') && ['darto', 'Another new year. I hadn’t worn out the old one.'],
      lives('obet') && ['obet', 'After church I go round the houses. One door, one song!'],
      ['lusia', 'There’s a baby on its way in there. Is there anything short? I never get to finish.'],
    ],
    choice: {
      ask: 'Lusia wants something short.',
      after: (_, { fits }) => [
        fits
          ? ['lusia', 'Finished! My first book this year, on its last day. And that’s me called.', 'glad']
          : ['lusia', 'This will take until next year. Luckily that isn’t long. And that’s me called.'],
      ],
    },
    outcome: 'At midnight the trumpets all blow, then stop one by one. Someone inside is louder.',
  },

  tahunbaru2: {
    extras: { lusia: 'Lusia', yanuar: 'Yanuar' },
    lines: ({ lives, earlier, spouse }) => [
      [
        'narrator',
        'There is a cake among the corn. Yanuar was born at the clinic just as the year turned, and it’s nearly his birthday.',
      ],
      earlier
        ? ['lusia', `I had “${earlier.book}” in my pocket that night. The first book he ever kicked.`, 'glad']
        : ['lusia', 'You weren’t here that night? He beat thirty trumpets.', 'glad'],
      ['barber', 'He thinks the fireworks are for him. Nobody tell him.'],
      lives('sari') && ['sari', 'His seat in class is ready. I like to sow early.'],
      lives('bayu') && ['bayu', 'He was this big. Really, this time.'],
      lives('rina') && ['rina', 'That’s the last Christmas card delivered. Same year, too!'],
      spouse && ['narrator', `${spouse.name} quietly swaps cobs with you. Yours was the burnt one.`],
      ['yanuar', 'Bang!', 'glad'],
      ['lusia', 'I want to give him a book for small children, with music in it. He drums on everything.'],
    ],
    choice: {
      ask: 'Yanuar needs a book for small children, with music in it.',
      after: (_, { fits }) => [
        fits
          ? ['lusia', 'Look at his feet go! God bless you, child. And your neighbours.', 'glad']
          : ['lusia', 'Not what I had in mind. But it makes a good drum, and the inside will keep.'],
      ],
    },
    outcome: 'The town counts down in a whisper. The birthday boy is asleep.',
  },
};
