import type { Voice } from '../../../id/career/residents.ts';

export const made: Voice = {
  name: 'Pak Made',
  short: 'Made',
  about: 'A retired accountant, strong at chess',
  lines: [
    'Do sit. You’re white. Oh, only visiting? That is a sound opening too.',
    'Your books close to the rupiah. I was almost moved.',
    'A patient pawn becomes a queen. A patient shop becomes an address.',
    'With you, I wouldn’t mind a draw.',
  ],
  thanks: 'Thank you. I shall enter it as a debt of gratitude, repayable over a lifetime.',
  away: 'At the watch post, beating someone. It won’t take long.',
  notYet: 'A bold move. But premature.',
  story:
    'For twenty years I played chess by post with a friend in Singaraja. Termites ate my notebook. I was ashamed, and stopped replying.',
  favour: 'They say damaged books come back to life in your hands. May I see the proof?',
  ending:
    'If a book can be mended, so can a correspondence. He has replied. All it says is: “You took your time. Check.”',
  epilogue: 'Pak Made counts those present, and for the first time in his life rounds up: everyone.',
};
