import type * as indonesian from '../../../id/career/scenes/common.ts';
import type { Words } from '../../../words.ts';
import { festivalHeadings } from './festival-headings.ts';
import { neighbourHeadings } from './neighbour-headings.ts';
import { storyHeadings } from './story-headings.ts';

export const sceneHeadings: typeof indonesian.sceneHeadings = {
  ...storyHeadings,
  ...neighbourHeadings,
  ...festivalHeadings,
};

export const storyText: Words<typeof indonesian.storyText> = {
  open: 'Listen',
  resume: 'Carry on',
  later: 'Later',
  next: 'Next',
  back: 'Previous',
  finish: 'Finish',
  chooseBook: 'Choose a book',
  playOn: 'Keep playing',
  whole: 'The whole story',
  you: 'You',
  people: { baker: 'Bu Ratmi', barber: 'Bang Ucok', lawyer: 'Bu Lestari', gono: 'Pak Gono', ana: 'Ana' },
  ana: {
    title: 'Ana’s story',
    chapter: (number, title) => `Chapter ${number}: ${title}`,
    progress: (signed, needed) => `${signed} / ${needed} titles have a reader`,
    tomorrow: 'This chapter will be waiting tomorrow.',
    lacksReader: 'Still waiting for its reader. Get to know it, and you’ll know them when they come.',
    look: 'Look',
    missing: 'You need more titles',
    lacksTitle: {
      box: 'There are still titles in second-hand boxes, which are sold after closing.',
      damaged: 'A rare book is waiting to be mended, from the Catalogue.',
      resident: 'The residents still have some titles. Find them the books that they ask for.',
      village: 'There are still titles in the villages. Send the cart out.',
      mine: 'Ana left some titles down the mine.',
    },
    told: 'Every one of Ana’s books has met its reader.',
    again: (count) => `Read again (${count})`,
    cards: 'All the cards',
    lostName: 'An early reader',
  },
};
