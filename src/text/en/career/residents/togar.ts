import type { Voice } from '../../../id/career/residents.ts';

export const togar: Voice = {
  name: 'Bang Togar',
  short: 'Togar',
  about: 'A travelling barber',
  lines: [
    'Horas! Who cut that hair of yours? Ucok? I thought so.',
    'People tell you everything once there’s a towel round their neck. Try it in your shop.',
    'I read your business book. Chapter one: smile. Bah, what a slog.',
    'You’re family now. That means you still pay, but you may be late.',
  ],
  thanks: 'Well, aren’t you kind! I’ll trim your sideburns for free. One of them.',
  away: 'On my rounds. Your hair isn’t going anywhere, so wait.',
  notYet: 'Whoa. That’s far enough for now, friend.',
  story:
    'Ucok is my little brother. We fought over Father’s scissors until they snapped. I have one blade, he has the other. Nine years without a word.',
  favour: 'Find me a little iron. Just for a scissor pin. No reason.',
  ending: 'They’re joined. He has odd days, I have even. We’ve just had a row about the 31st. I am so happy.',
  epilogue: 'Bang Togar is reading to himself. You can hear it from the bridge.',
};
