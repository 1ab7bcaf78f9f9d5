import type * as id from '../../id/career/villagers.ts';
import type { Words } from '../../words.ts';

export const villagerText: Words<typeof id.villagerText> = {
  ujang: {
    about: 'A herd boy, aged nine',
    asks: [
      'My buffalo Jalu can’t sleep. Is there a story about his sort, a soothing one?',
      'Our eggs keep vanishing. I want to learn from an animal that cracks cases.',
    ],
    letters: [
      'Jalu fell asleep on page three. I did on page four.',
      'Found the culprit. Aki Karna. He says a ghost made him.',
    ],
  },
  euis: {
    about: 'Teaches six classes at once',
    asks: [
      'My first-graders have never seen a wave. Please send a few.',
      'My little ones think the olden days were when I was young. Can anything set them right?',
    ],
    letters: [
      'The school ditch is now the Indian Ocean.',
      'They understand. Now they ask if I helped to build the temples.',
    ],
  },
  karna: {
    about: 'A night watchman who fears nothing',
    asks: [
      'I nod off at my post. Send one with spooks in, that makes the heart pound.',
      'That one worked too well. Spooks again, but ones I can laugh at.',
    ],
    letters: [
      'Haven’t blinked for three nights. The village is very safe.',
      'Now when something giggles in the tree, I join in.',
    ],
  },
  painem: {
    about: 'Keeps the granary',
    asks: [
      'Rice is slow to dry. I want a romance that will last until harvest.',
      'My eyes are swollen. Romance again, but one to make me hoot, and no crying.',
    ],
    letters: ['The rice is dry. I am not.', 'My laughing has scared off every sparrow. The scarecrow is out of work.'],
  },
  joko: {
    about: 'A graduate who came home to farm',
    asks: [
      'I like things that grow, and guessing who did it. Nothing has both, surely?',
      'Four years of college, and my chillies still die. Is there a real guide to growing things?',
    ],
    letters: [
      'Something does! I now suspect the jackfruit tree.',
      'They grew! Father says it’s what he has always told me.',
    ],
  },
  marsih: {
    about: 'Dries paper; a miner’s widow',
    asks: [
      'From Ana’s shop? I once asked for something funny, about a household. Nothing sad. I still do.',
      'I’m strong enough now. Send one like Ana chose back then: a love to cry over.',
    ],
    letters: [
      'I laughed until the neighbours looked in. Forty years, and my order has come.',
      'It was the right book, only the wrong time. If Ana can still hear: I’m not angry.',
    ],
  },
  aseng: {
    about: 'The printer',
    asks: [
      'Busy press, empty drawer. Is there one that teaches you to handle money?',
      'The drawer is in order. Now I wonder how people traded in the old days.',
    ],
    letters: [
      'Found the leak: I print wedding invitations free. I still do, but now I write it down.',
      'People owed them too. I feel that I have ancestors.',
    ],
  },
};
