import type { Voice } from '../../../id/career/residents.ts';

export const laras: Voice = {
  name: 'Laras',
  short: 'Laras',
  about: 'A keroncong singer',
  lines: [
    'No complaints about my voice yet? Good. Then it isn’t loud enough.',
    'Your shop bell is a G. A bit flat, but friendly.',
    'I hum while I read. Sad chapters always come out in a minor key.',
    'When you come, the tempo is right. The tempo of what, I couldn’t say.',
  ],
  thanks: 'All I usually get is applause. This I can hold!',
  away: 'On stage till late. Come in the morning, before my voice is used up.',
  notYet: 'That’s where I practise. Nobody hears the wrong notes yet.',
  story:
    'For twelve years I’ve sung other people’s songs. My own I write on café napkins, and throw away before anyone reads them.',
  favour: 'Make me a journal too lovely to throw away, will you?',
  ending: 'I sang one last night: “The Shop at the End of Dusk”. Nobody knew it was mine, but they asked for it again.',
  epilogue: 'Laras hums all the way to the last page. It ends in a major key.',
};
