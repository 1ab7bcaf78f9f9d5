import { rupiah } from '../numbers.ts';

export function decimal(value: number, places = 1): string {
  return `${Number(value.toFixed(places))}`.replace('.', ',');
}

/** Rounded down, so that 4,0 on the screen means that 4 has been reached. */
export function stars(rating: number): string {
  return (Math.floor(rating * 10 + 1e-9) / 10).toFixed(1).replace('.', ',');
}

export function signedRupiah(amount: number): string {
  return `${amount > 0 ? '+' : ''}${rupiah(amount)}`;
}

const SHORT_FORMS = [
  { from: 1e9, unit: 1e9, name: 'M' },
  { from: 1e6, unit: 1e6, name: 'jt' },
  { from: 1e4, unit: 1e3, name: 'rb' },
];

/** For the corner of the screen only. Never rounded up: the player must have what it shows. */
export function shortRupiah(amount: number): string {
  const size = Math.abs(amount);
  const form = SHORT_FORMS.find(({ from }) => size >= from);
  if (!form) return rupiah(amount);
  return `${amount < 0 ? '-' : ''}Rp${decimal(Math.floor((size * 10) / form.unit) / 10)} ${form.name}`;
}

export function timeOfDay(minutesSinceMidnight: number): string {
  const parts = [Math.floor(minutesSinceMidnight / 60), minutesSinceMidnight % 60];
  return parts.map((part) => `${part}`.padStart(2, '0')).join(':');
}
