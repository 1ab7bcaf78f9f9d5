import type { storyHeadings as indonesian } from '../../../id/career/scenes/story-headings.ts';

export const storyHeadings: typeof indonesian = {
  tudung: { title: 'One owing', invitation: 'Bu Ratmi has been keeping something of Ana’s.' },
  potret: { title: 'The forgotten glasses', invitation: 'Bang Ucok has a story about his first customer.' },
  pinisi: { title: 'Three and a half seas', invitation: 'Pak Gono wants to tell the truth, just this once.' },
  lampion: { title: 'Blank letters', invitation: 'Somebody hasn’t dropped in for forty years.' },
  kartu: { title: 'What would you suggest?', invitation: 'Nek Aminah has one last thing from Ana.' },
  tamat: { title: 'The town’s favourite place to read', invitation: 'The whole town is gathering outside your shop.' },
};
