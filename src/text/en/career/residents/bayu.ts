import type { Voice } from '../../../id/career/residents.ts';

export const bayu: Voice = {
  name: 'Bayu',
  short: 'Bayu',
  about: 'An angler, first up every morning',
  lines: [
    'Sorry about the smell. Have that bucket, the upside-down one.',
    'Caught a tilapia this big. All right, this big. Fine, this big.',
    'The children’s books are for my nephews. I have… a lot of nephews.',
    'At the lake I can be quiet for hours. With you too. That’s a compliment.',
  ],
  thanks: 'Wow. I usually have to wait three hours before I get anything.',
  away: 'At the lake. Fish won’t be told to wait.',
  notYet: 'Hey, no! It’s only… nets in there. Very personal nets.',
  story:
    'I have no nephews. The books are for me. I left school early, and I’m only now learning to read. My first book fell in the lake.',
  favour: 'Have you an old book that you’ve mended? I want to try one without pictures.',
  ending: 'Eleven nights, but I did it. No pictures! It turns out they appear by themselves, in your head.',
  epilogue: 'Bayu sits at the back, one finger travelling slowly under each line.',
};
