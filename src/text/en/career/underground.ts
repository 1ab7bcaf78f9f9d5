import type * as id from '../../id/career/underground.ts';
import { plural } from '../../plural.ts';
import type { Words } from '../../words.ts';

export const undergroundText: Words<typeof id.undergroundText> = {
  lookAround: 'Tap things in the picture to examine them.',
  riddle: 'A puzzle',
  startOver: 'Start over',
  wordSpreads: (gains) => `The story reaches the shop: ${gains}.`,
  cards: {
    title: 'Ana’s catalogue cards',
    detail: (trait, count) =>
      `Her notes on ${trait ? `every “${trait}” book` : 'every book'}. ${count ? `They would save you reading ${plural(count, 'title')}.` : 'Come back when you have new titles.'}`,
    button: 'Read cards',
    done: (count) => `You now know what is in ${plural(count, 'more title')}.`,
  },
  shower: { detail: (gains) => `The water is still warm. Once a day: ${gains}.`, button: 'Shower' },
  suit: (percent) => `Ana’s mining suit fits you: +${percent}% to the odds, down to the bottom.`,
  riddles: {
    grove: {
      sights: [
        [
          'Air pipes',
          'Four pipes, marked with a moon, rain, wind and stars. In chalk: “Knock as Ijah’s lullaby goes.”',
        ],
        ['Great tree', 'Carved in its bark: “Sleep, child. The one you can’t see comes first, to close your window.”'],
        [
          'Pool',
          'On a stone at its edge: “The thousand follow the one. The wet one isn’t invited, or you’ll wet the bed.”',
        ],
      ],
      ask: 'Knock on three pipes, in order.',
      choices: ['Moon', 'Rain', 'Wind', 'Stars'],
      solved: 'The pipes carry on the song by themselves. Far above, a baby stops crying. A tin drops from a branch.',
    },
    catacombs: {
      sights: [
        [
          'Clean helmet',
          'Darmo’s, who was Marsih’s husband. You dust it. Inside: “Put me between Karto and Sastro. They squabble.”',
        ],
        ['Jar', 'It holds a note from Koh Lim: “I go next to Sastro. We haven’t finished about the wages.”'],
        [
          'Stone table',
          'Four name tags have fallen off their nails. The crew’s rule: “Whoever still has books out walks in front.”',
        ],
      ],
      ask: 'Hang up the four tags, from the front.',
      choices: ['Sastro', 'Karto', 'Lim', 'Darmo'],
      solved: 'Every candle stands up straight, as if answering the roll. A drawer slides out of the stone table.',
    },
    bones: {
      sights: [
        [
          'Skull',
          'Ana’s label: “Walked like a hen, not a buffalo. Don’t count the arms; they couldn’t even hold a book.”',
        ],
        ['Ribs', 'Where Ana took her naps. She named each rib after a day, starting on Monday, and ran out at Friday.'],
        ['Nest', 'The eggs are named Morning, Noon and Dusk. Under them is a biscuit tin with a number lock.'],
      ],
      ask: 'The tin’s lock says: “Eggs, ribs, legs.”',
      choices: ['1', '2', '3', '4', '5'],
      solved: 'Click. Like every biscuit tin in the country, it holds no biscuits.',
    },
    bunker: {
      sights: [
        [
          'Locker',
          'Ana’s mining suit shows through the slats. The lock is wired to the monitor. A sticker: “Last word: when the cock crows.”',
        ],
        ['Monitor', 'Green letters blink: “PASSWORD, THREE WORDS. It’s my only advice. Hear the tape to its end.”'],
        ['Shower', 'The steam brings out finger-writing on the tiles: “First word: not shut.”'],
      ],
      ask: 'Give the monitor its password.',
      choices: ['every', 'never', 'book', 'open', 'morning', 'night'],
      solved:
        'The locker opens, and title after title rolls up the screen. So she did copy her catalogue. The last line: “Tell nobody I was diligent.”',
    },
  },
  envelopes: {
    title: 'The pay-packet serial',
    name: (part) => `Pay packet ${part}`,
    help: 'Ana used to slip a serial into the miners’ pay. Each part that you find is pinned up in the shop, and someone comes back for the next.',
    next: (level) => `It continues at depth ${level}.`,
    pinnedUp: (gains) => `Pinned up in the shop: ${gains}`,
    parts: [
      '“One day Sarmin was digging, and his pick struck a door.” In the margin, in pencil: “And?”',
      '“He knocked, for his mother had raised him well. Inside, somebody coughed.”',
      '“Behind the door was a sea. A whole one, with a lighthouse.” Pencil: “Rubbish. And?”',
      '“The lighthouse keeper, a woman, asked if they still had Sundays up there.”',
      '“Yes, said Sarmin, but short ones. She laughed, and the tide came in.” Pencil: “Aha.”',
      '“At every break he brought her something from above: a guava, a newspaper, the smell of rain.”',
      '“The foreman grew suspicious. Sarmin’s boots were always salty.” Red ink: “Don’t make the foreman wicked. Sastro.”',
      '“The foreman, who was really very tender-hearted, followed him.” Red ink: “Thank you.”',
      '“At the sight of the sea he sat down and wept. He was a fisherman’s son.”',
      '“Then head office ordered the tunnel filled in.” Pencil: “Ana, the pay can be late. Not this.”',
      '“The whole crew suddenly forgot how to hold a shovel. The doctor was baffled.”',
      '“For seven nights they carried that sea to the top, a bucket at a time.”',
      '“At the last bucket, she was afraid. She had never seen the sky.”',
      '“It’s like the sea, said Sarmin, only you needn’t swim.” This packet has been wet.',
      '“They came up on a Sunday. The end.” Below it, in forty hands: “Got another?”',
    ],
  },
  tapes: {
    title: 'Side B',
    help: (found, all) => `Ana recorded an answer to each of her pages. You have brought ${found} of ${all}.`,
    play: 'Play',
    answers: {
      laGaligo: 'So you’ve knocked on all those doors. Well, that’s my piece of it. Not a book; you.',
      hangTuah: 'If Gono is listening: Tuah had a point. A small one. I’m still not returning the table.',
      panji: 'I never planned how Sarmin would end. Their scribbles led me there. Readers always do.',
      sriTanjung: 'Marsih lives in Kaliwatu. I never dared. Send her something funny, will you? Just funny.',
      kancil: 'Ratmi still owes me one cake. Don’t collect. As long as she owes it, she’ll go on baking.',
      kabayan: 'I lied about the catalogue. Try that monitor. Even laziness has its limits.',
      seaLaw: 'I did add up Koh Lim’s fine: enough to buy the shop. Tell him it’s paid.',
      palaceKitchen: 'The forty-first recipe didn’t burn. Aminah said that it lacked something.',
      moonSongs: 'Ijah’s child is a midwife now. She greets every baby with that song, and thinks the voice was mine.',
      calonArang: 'That child on the step posted the book back, twenty years later. There was a note: “Still open?”',
      minersSongs: 'Last night someone was whistling a wedding tune in the tunnel. So he heard. I’m glad, Karto.',
      herbal: 'Now I know what to say. The egg has hatched, and it was you. Thank you for coming.',
    },
  },
};
