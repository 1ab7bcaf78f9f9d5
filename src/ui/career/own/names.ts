import type { Career } from '../../../sim/career/core/career.ts';
import { shellText } from '../../../text/bundles/front.ts';

export function shopNameOf({ own }: Pick<Career, 'own'>): string {
  return own.names.shop ?? shellText.value.title;
}
