import type { Voice } from '../../../id/career/residents.ts';

export const yusuf: Voice = {
  name: 'Pak Yusuf',
  short: 'Yusuf',
  about: 'A stargazer',
  lines: [
    'Good morning. For me it is the dead of night, but do come in.',
    'Starlight is an old letter that has only just arrived. Rather like a book, no?',
    'The reading lamp from your shop is just dim enough. Saturn isn’t disturbed.',
    'I have logged the times of your visits. More regular than a comet.',
  ],
  thanks: 'This wasn’t in my almanac. What a pleasant surprise.',
  away: 'Asleep, or on the hill. Neither may be disturbed. Come in the morning.',
  notYet: 'Eyes need time to get used to the dark. So does friendship.',
  story:
    'My late wife named the stars as she pleased. That one is the Chatterbox. Since the clasp of her telescope broke, I have used only my own.',
  favour: 'One small copper clasp, that is all. I should like to look through her lens again.',
  ending: 'The focus is as she left it. A little blurred, for my eyes. I shan’t change it.',
  epilogue: 'Pak Yusuf misses a meteor shower. It is brighter down here, he says.',
};
