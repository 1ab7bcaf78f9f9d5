import type { Voice } from '../../../id/career/residents.ts';

export const darto: Voice = {
  name: 'Pak Darto',
  short: 'Darto',
  about: 'A retired miner',
  lines: [
    'Thirty years I was away. Has the town shrunk, or have I spread?',
    'Down there, if a pit prop speaks to you, don’t answer. Run.',
    'That romance isn’t mine. But is volume two in yet?',
    'My coffee is bitter and my stories are long. And still you come.',
  ],
  thanks: 'You shouldn’t have. No, don’t take it back. Put it there.',
  away: 'Walking. Doctor’s orders. I don’t agree with them.',
  notYet: 'That tunnel isn’t propped yet, youngster. Not safe for guests.',
  story:
    'The day the mine closed, I put out the last lamp. My friend Karto had already not come home. I left without saying goodbye to him.',
  favour: 'Bring me a lump of copper from below. My legs won’t take me down.',
  ending: 'Still warm. That’s Karto’s stroke, I’d know it anywhere. So he’s all right. Well. Well, that’s good.',
  epilogue: 'Pak Darto lights the last lantern. The romance in his lap still isn’t his.',
};
