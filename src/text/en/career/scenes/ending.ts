import type { endingScripts as indonesian } from '../../../id/career/scenes/ending.ts';

export const endingScripts: typeof indonesian = {
  tamat: {
    lines: ({ readers: [first, second, third], spouse, shop }) => [
      [
        'narrator',
        'The market has packed up, but everyone is walking the same way. Some have a mat under their arm. All of them have a book.',
      ],
      [
        'baker',
        'After the mine closed, this valley once got down to three lamps: mine, Gono’s and Ana’s. I asked her what she was still opening for. She said, “They are on their way.”',
      ],
      ['baker', 'They took their time, Ana. But look. They got here.', 'glad'],
      first && [
        'narrator',
        `${first.name} is the first to arrive, with “${first.book}”. The card has been left sticking out, so that everyone can see whose name is on it.`,
      ],
      second &&
        third && [
          'narrator',
          `${second.name} and ${third.name} have to share a mat. Before the third lantern is lit, “${second.book}” has been swapped for “${third.book}”.`,
        ],
      ['barber', 'Look at that, every head down. I could do the whole town and nobody would notice.', 'glad'],
      ['baker', `Village people have stopped asking the way to Lembah Senja. They ask the way to ${shop}.`],
      spouse && ['narrator', `${spouse.name} shifts over to make room for you, without looking up from the page.`],
      [
        'gono',
        'No need for a speech. Ana wouldn’t make one. She would go round reading over people’s shoulders, and whisper the same thing to them all.',
      ],
      ['gono', '“Keep going. You’re nearly at the good part.”', 'glad'],
    ],
  },
};
