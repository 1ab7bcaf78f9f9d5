import type { Voice } from '../../../id/career/residents.ts';

export const sari: Voice = {
  name: 'Sari',
  short: 'Sari',
  about: 'A schoolteacher who loves her garden',
  lines: [
    'Oh, you’re from the bookshop! Come in, come in. Mind the chilli pots.',
    'A pupil asked whether books grow from cuttings. I said yes: it’s called lending.',
    'I read this basil a novel every afternoon. Don’t laugh, its leaves are getting bigger.',
    'When you walk past without calling, I feel I’ve forgotten to water something.',
  ],
  thanks: 'For me? Oh, you. You’re taking some chillies home. No arguing.',
  away: 'Teaching. Please don’t pick the tomatoes, they aren’t red yet.',
  notYet: 'Not in there yet, please. Something isn’t ready to be planted out.',
  story:
    'This is the last novel Mum read. She stopped at page 212. I’ve left it face down for seven years, afraid of losing the place.',
  favour: 'With a bookmark to keep her page, I might dare to read on.',
  ending: 'I finished it. It ends happily, you know. Your bookmark stays at 212, so that Mum can catch up.',
  epilogue: 'Sari has brought her whole class, and a pot of basil that didn’t want to miss it.',
};
