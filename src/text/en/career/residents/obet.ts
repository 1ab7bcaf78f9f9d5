import type { Voice } from '../../../id/career/residents.ts';

export const obet: Voice = {
  name: 'Obet',
  short: 'Obet',
  about: 'A ukulele player from Biak',
  lines: [
    'Come in! So cold up here, eh. Even my ukulele is shivering.',
    'Children’s books make the best songs. Few words, lots of meaning.',
    'Mountains are nice too. Like waves that forgot to come down.',
    'When you come, this house gets closer to the beach.',
  ],
  thanks: 'Oh, you’re too good! Wait, this needs a song.',
  away: 'Rehearsing the children’s choir. Just follow the racket.',
  notYet: 'Easy, friend. That song hasn’t reached its chorus.',
  story:
    'My sister was five when I left. Every night I read to her over the phone. The signal drops, and we always forget where we were.',
  favour: 'Make me a bookmark, eh? I’ll split it: half stays here, half goes home.',
  ending: 'It’s reached Biak! Last night she read to me. I pretended the line was bad, but I was crying.',
  epilogue: 'Obet holds his phone up high, so that Biak can listen too.',
};
