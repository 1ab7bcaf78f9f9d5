import type { Voice } from '../../../id/career/residents.ts';

export const daeng: Voice = {
  name: 'Daeng Rewa',
  short: 'Daeng',
  about: 'Once the captain of a schooner',
  lines: [
    'Come aboard! I mean, come in. Habit.',
    'Trade is like sailing. Never load more cargo than courage.',
    'I could cross the lake here in one sneeze.',
    'If I still had a ship, you and I would take turns at the helm.',
  ],
  thanks: 'Cargo received in good order. Many thanks, shipmate.',
  away: 'At sea. Well, at lake.',
  notYet: 'Captain’s cabin. New crew wait on deck.',
  story:
    'When the ship went down, all hands were saved. I sold my mother’s ring to pay their way home. I don’t regret it. Only this finger hasn’t understood.',
  favour: 'A little gold from this hill will do. I can work it myself.',
  ending: 'The old ring came from the sea, and this from the mountain. I take it to mean that I may drop anchor.',
  epilogue: 'Daeng Rewa checks the knot of every lantern, and declares the shop seaworthy.',
};
