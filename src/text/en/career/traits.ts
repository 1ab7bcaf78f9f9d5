import type { Trait } from '../../../sim/career/content/traits.ts';
import type { TraitText } from '../../id/career/traits.ts';

export const traitText: Record<Trait, TraitText> = {
  sea: {
    name: 'The sea',
    lacking: [
      'It’s rather dry. I was hoping for the sea.',
      'I wanted waves, and something to float on them.',
      'I’ve looked front and back, and there isn’t a drop of sea.',
    ],
    unwanted: ['Oh no, the sea. Even the cover is swaying.', 'The sea is just what I was steering clear of.'],
  },
  food: {
    name: 'Food',
    lacking: [
      'There’s nothing to eat in here. I wanted one about food.',
      'Where’s the kitchen? I was hoping to be made hungry.',
      'A pity. Not so much as a whiff of cooking.',
    ],
    unwanted: [
      'It has food in it. The stomach would do all the reading.',
      'Nothing about food, please. It will only cause trouble.',
    ],
  },
  animals: {
    name: 'Animals',
    lacking: [
      'Where are the animals? They were the whole point.',
      'I wanted somebody with fur, scales or a tail.',
      'It isn’t about animals, is it? What a shame.',
    ],
    unwanted: [
      'It has animals, and that’s the one thing it mustn’t.',
      'Ah, a creature. Please put it back in its pen.',
    ],
  },
  ghosts: {
    name: 'Ghosts',
    lacking: [
      'No ghost? That’s what I came for.',
      'I was hoping for a visitor from the other side.',
      'This book isn’t haunted at all. Not one spirit.',
    ],
    unwanted: ['There’s a ghost in it! Hold it a bit further off.', 'No spirits, please. They might follow me home.'],
  },
  love: {
    name: 'Romance',
    lacking: [
      'Doesn’t anybody fall in love? Oh.',
      'I was after a story of two hearts.',
      'Where’s the romance? I’d hoped someone would be smitten.',
    ],
    unwanted: ['It has romance in it, and that’s off the menu.', 'Oh dear, someone’s in love. Another time.'],
  },
  family: {
    name: 'Family',
    lacking: [
      'I wanted one about a family, people under one roof.',
      'It isn’t really about mothers, fathers or sisters, is it?',
      'Nobody’s home in this one. I was looking for a family.',
    ],
    unwanted: [
      'It’s about family, and that subject is closed for now.',
      'It has relatives in it. The idea was a rest from those.',
    ],
  },
  money: {
    name: 'Money',
    lacking: [
      'There’s nothing about money, and that was the main thing.',
      'I wanted buying and selling, profit and loss.',
      'Does anyone earn a living in this? I’d hoped to see the money.',
    ],
    unwanted: [
      'Money again. That’s what we were trying to forget.',
      'It has profit and loss in it. No, that only starts the fretting.',
    ],
  },
  history: {
    name: 'The past',
    lacking: [
      'Not long ago enough. I wanted the old days.',
      'I was hoping to be taken back into the past.',
      'There’s no history in it, is there? That’s what I was after.',
    ],
    unwanted: [
      'This is the olden days. I wanted something less dusty.',
      'Ah, history. It feels as if there’ll be a test.',
    ],
  },
  travel: {
    name: 'Journeys',
    lacking: [
      'This one stays put. I wanted to be taken a long way off.',
      'I was looking for a journey, one place after another.',
      'When do they set off? I’d hoped for some wandering.',
    ],
    unwanted: [
      'It’s all travelling. I wanted one that stays where it is.',
      'A long journey. My back aches just thinking of it.',
    ],
  },
  plants: {
    name: 'Plants',
    lacking: [
      'Nothing grows in this. I wanted one about plants.',
      'Where’s the garden? I was hoping for leaves and soil.',
      'Not green enough. I was after things being grown.',
    ],
    unwanted: [
      'It has plants in it. No greenery just now, please.',
      'Growing things, is it? That’s what I asked to skip.',
    ],
  },
  music: {
    name: 'Music',
    lacking: [
      'It’s very silent. I wanted one with music.',
      'Nobody sings or plays anything, do they?',
      'I was hoping there would be a song in it.',
    ],
    unwanted: [
      'It has music, and these ears have asked for a day off.',
      'Nothing with songs. They go round and round for weeks.',
    ],
  },
  mystery: {
    name: 'Mystery',
    lacking: [
      'There’s nothing to solve. I wanted some guessing.',
      'Where’s the case? I’d hoped for an investigation.',
      'I was after a puzzle, with the answer at the back.',
    ],
    unwanted: [
      'This one needs working out, and guessing games are too much just now.',
      'It’s an investigation, which is just what I didn’t want.',
    ],
  },
  funny: {
    name: 'Funny',
    lacking: [
      'It looks serious. I wanted a laugh.',
      'Where are the jokes? I was hoping for a proper cackle.',
      'I was after something comic. This barely smiles.',
    ],
    unwanted: [
      'It’s full of jokes, and this is no time for laughing.',
      'Too much clowning. I wanted one that means it.',
    ],
  },
  sad: {
    name: 'Tearjerker',
    lacking: [
      'This won’t make anyone cry, and crying was the idea.',
      'I wanted a sad one, the handkerchief kind.',
      'Not heartbreaking enough. The tears were all ready.',
    ],
    unwanted: [
      'This is bound to end in tears. Please, no.',
      'Too sad. The back cover alone has put a lump in my throat.',
    ],
  },
  tense: {
    name: 'Gripping',
    lacking: [
      'Not gripping enough. I wanted a pounding heart.',
      'Everyone’s quite safe, aren’t they? I’d hoped for danger.',
      'I was looking for one that makes you hold your breath.',
    ],
    unwanted: ['Far too tense. A heart could give out.', 'This would set the pulse racing, and that’s not allowed.'],
  },
  calm: {
    name: 'Soothing',
    lacking: [
      'This wouldn’t settle anyone. I wanted something soothing.',
      'I was looking for slow and peaceful.',
      'Not restful enough. It needs to be one long breath out.',
    ],
    unwanted: ['Too peaceful. That’s a nap by page three.', 'A quiet one like this only brings on the yawns.'],
  },
  howTo: {
    name: 'How-to',
    lacking: [
      'There are no instructions. I wanted something to put into practice.',
      'This is only for reading, isn’t it? I need one that shows how.',
      'Where are the steps? I was looking for a guide.',
    ],
    unwanted: ['It’s a manual, and nobody’s in the mood for lessons.', 'It has steps to follow. That’s homework.'],
  },
  short: {
    name: 'Quick read',
    lacking: [
      'This won’t be over quickly. I wanted a thin one.',
      'Too many pages. It has to be done in one sitting.',
      'Is there anything briefer? This would take too long.',
    ],
    unwanted: [
      'It’s so thin. You’d be done before the chair was warm.',
      'One this short is gone before you’ve tasted it.',
    ],
  },
  long: {
    name: 'Long read',
    lacking: [
      'Not thick enough. I wanted one that lasts for weeks.',
      'This would run out too soon. It needs to be really long.',
      'I was looking for hundreds and hundreds of pages.',
    ],
    unwanted: ['Look at the size of it! When would that ever end?', 'One this thick would only end up holding a door.'],
  },
  children: {
    name: 'Little ones',
    lacking: [
      'This isn’t for small children, is it? It needs to be.',
      'Too grown-up. I wanted a little one’s book.',
      'A small child wouldn’t follow this yet.',
    ],
    unwanted: [
      'This is for small children. Its reader is well past that.',
      'Too babyish. I wanted something for a bigger reader.',
    ],
  },
};
