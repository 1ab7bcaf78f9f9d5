import { rupiah } from '../numbers.ts';

export const amountText = { point: ',', billion: ' M', million: ' jt', thousand: ' rb' };

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function decimal(value: number, places = 1): string {
  return `${Number(value.toFixed(places))}`.replace('.', amountText.point);
}

/** Rounded down, so that 4,0 on the screen means that 4 has been reached. */
export function stars(rating: number): string {
  return (Math.floor(rating * 10 + 1e-9) / 10).toFixed(1).replace('.', amountText.point);
}

/** For an amount in running text that may be negative: a word joiner keeps a line from ending on its minus. */
export function unbrokenRupiah(amount: number): string {
  return rupiah(amount).replace('-', '-\u2060');
}

export function signedRupiah(amount: number): string {
  return `${amount > 0 ? '+' : ''}${unbrokenRupiah(amount)}`;
}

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
  return `${amount < 0 ? '-' : ''}Rp${decimal(Math.floor((size * 10) / form.unit) / 10)}${amountText[form.name]}`;
}

export function timeOfDay(minutesSinceMidnight: number): string {
  const parts = [Math.floor(minutesSinceMidnight / 60), minutesSinceMidnight % 60];
  return parts.map((part) => `${part}`.padStart(2, '0')).join(':');
}
