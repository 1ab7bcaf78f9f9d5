import type { independence as indonesian } from '../../../../id/career/scenes/festivals/independence.ts';

export const independence: typeof indonesian = {
  agustusan1: {
    extras: { bagas: 'Bagas' },
    lines: ({ lives, shop }) => [
      [
        'narrator',
        `The flag is up and the games are on. ${shop} has a stall by the sack race, and the consolation prize to give.`,
      ],
      ['barber', 'Testing. Merdeka! The cracker race ended some time ago. Number five, please.'],
      lives('darto') && ['darto', 'A tug of war, and nobody asks the man who hauled ore.', 'cross'],
      lives('bayu') && ['bayu', 'I’m barred from the eel race. They say I’m a professional.'],
      lives('togar') && ['togar', 'Too much grease on that pole. Bah, down he comes again!'],
      ['bagas', 'But it’s good. There’s garlic, and coriander. Why was everyone in a hurry?'],
      ['bagas', 'Last place gets a book? One with food in it. Not a how-to. I only do the tasting.'],
    ],
    choice: {
      ask: 'Bagas wants something with food in it, and not a how-to.',
      after: (_, { fits, book }) => [
        fits
          ? ['bagas', 'There’s food in it! I’ll read slowly, to make it last.', 'glad']
          : ['bagas', 'Not what I ordered. But Mum says you have to taste it first.'],
        ['barber', `For enjoying it most: Bagas! He wins “${book}”. Clap, all of you!`, 'glad'],
      ],
    },
    outcome: 'At dusk the flag comes down. Bagas salutes, with half a cracker to go.',
  },

  agustusan2: {
    extras: { bagas: 'Bagas', wiryo: 'Mbah Wiryo' },
    lines: ({ lives, earlier }) => [
      ['narrator', 'The greased pole is beaten at last. At the bottom, covered in footprints, is Bagas.'],
      ['barber', 'Three friends on his shoulders, and still chewing! Merdeka!', 'glad'],
      earlier
        ? ['bagas', `I only finished “${earlier.book}” yesterday. Give this prize to Mbah Wiryo.`]
        : ['bagas', 'You missed me losing the cracker race. Give this prize to Mbah Wiryo.'],
      lives('darto') && ['darto', 'They gave him a chair. He stood until the flag was at the top.'],
      lives('ningsih') && ['ningsih', 'He got the tip of the tumpeng at the vigil. He wanted the burnt bit.'],
      lives('daeng') && ['daeng', 'I tied that halyard. Let it blow.'],
      [
        'wiryo',
        'Every August they sit me down to be moved. But running messages in the war was exciting! Is there anything tense, from the old days?',
      ],
    ],
    choice: {
      ask: 'Mbah Wiryo wants something tense, from the old days.',
      after: (_, { fits }) => [
        fits
          ? ['wiryo', 'That’s how it felt. Your knees shake, and you keep going.', 'glad']
          : ['wiryo', 'Not what I ordered. But to read anything at all, in the open: that’s what the running was for.'],
      ],
    },
    outcome: 'Bagas reads it to him, very slowly. Mbah Wiryo has waited longer for things.',
  },
};
