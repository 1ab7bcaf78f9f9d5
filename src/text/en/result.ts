import type * as id from '../id/result.ts';
import { rupiah } from '../numbers.ts';
import type { Words } from '../words.ts';

export const resultText: Words<typeof id.resultText> = {
  won: {
    icon: '🏆',
    title: 'The shop is a success!',
    detail: (target, days) =>
      `You reached the ${rupiah(target)} profit target in ${days} days, and built a shop that readers trust.`,
  },
  lost: {
    icon: '📚',
    title: 'The shop still needs a strategy',
    detail: (target) =>
      `You didn’t reach the ${rupiah(target)} profit target. Try a different mix of stock and markup.`,
  },
  finalProfit: 'Final net profit',
  finalReputation: 'Final reputation',
  tryAgain: 'Try another strategy',
};
