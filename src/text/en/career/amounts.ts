import type * as id from '../../id/career/amounts.ts';
import type { Words } from '../../words.ts';

export const amountText: Words<typeof id.amountText> = { billion: 'bn', million: 'm', thousand: 'k' };
