import type { Voice } from '../../../id/career/residents.ts';

export const arif: Voice = {
  name: 'Arif',
  short: 'Arif',
  about: 'A writer who hasn’t written in years',
  lines: [
    'I moved here to write. So far I have painted the fence twice.',
    'I got one sentence today. Tomorrow I plan to delete it.',
    'There is a book among your novels that is best not read. Don’t ask which.',
    'You listen like a good reader: you don’t skip to the end.',
  ],
  thanks: 'I’m lost for words. I usually am, but this time it’s from happiness.',
  away: 'Seeking inspiration. Most likely at the café.',
  notYet: 'That chapter is still a draft. Sorry.',
  story:
    'My only novel sold nine copies. My mother bought eight. Ana bought the other, and wrote to me: “Go on.” I haven’t gone on.',
  favour: 'I should like to see, just once, a book treated as treasure.',
  ending: 'Someone took all this trouble over a book. Last night I wrote twenty pages. The hero keeps a shop.',
  epilogue: 'Arif isn’t reading anything. He is busy writing.',
};
