import { decimal } from './amounts.ts';
import { amountText } from './bundles/career/common.ts';
import { rupiah } from './numbers.ts';

const SHORT_FORMS = [
  { from: 1e9, unit: 1e9, name: 'billion' },
  { from: 1e6, unit: 1e6, name: 'million' },
  { from: 1e4, unit: 1e3, name: 'thousand' },
] as const;

/** For the corner of the screen only. Never rounded up: the player must have what it shows. */
export function shortRupiah(amount: number): string {
  const size = Math.abs(amount);
  const form = SHORT_FORMS.find(({ from }) => size >= from);
  if (!form) return rupiah(amount);
  return `${amount < 0 ? '-' : ''}Rp${decimal(Math.floor((size * 10) / form.unit) / 10)}${amountText.value[form.name]}`;
}
