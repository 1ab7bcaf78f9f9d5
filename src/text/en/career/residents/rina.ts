import type { Voice } from '../../../id/career/residents.ts';

export const rina: Voice = {
  name: 'Rina',
  short: 'Rina',
  about: 'The postwoman, by bicycle',
  lines: [
    'Toko Buku Senja, number seven, green door! Sorry, I know people by their addresses.',
    'Those boxes of yours are heavy, you know. My calves thank you.',
    'Cemara hill in eleven minutes. A record! No witnesses, sadly.',
    'I always put your house last on my round. So I can stay.',
  ],
  thanks: 'Delivered by hand, and no postage! Where do I sign?',
  away: 'Ring ring! Still on the road. Leave letters under the mat.',
  notYet: 'That’s registered post. Not in your name yet.',
  story:
    'Every day I deliver parcels from mothers to their children. I grew up in a home. Nothing has ever come with my name on it.',
  favour: 'It’s silly. But I would so like to be sent some home cooking.',
  ending: 'You wrote my name on the wrapper! The food lasted five minutes. I’ve framed the wrapper.',
  epilogue: 'Rina delivered all the invitations. The last one turned out to be for her.',
};
