import { LANGUAGES, language } from './language.ts';
import { rupiah } from './numbers.ts';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function decimal(value: number, places = 1): string {
  return `${Number(value.toFixed(places))}`.replace('.', LANGUAGES[language.value].point);
}

/** Rounded down, so that 4,0 on the screen means that 4 has been reached. */
export function stars(rating: number): string {
  return (Math.floor(rating * 10 + 1e-9) / 10).toFixed(1).replace('.', LANGUAGES[language.value].point);
}

/** For an amount in running text that may be negative: a word joiner keeps a line from ending on its minus. */
export function unbrokenRupiah(amount: number): string {
  return rupiah(amount).replace('-', '-\u2060');
}

export function signedRupiah(amount: number): string {
  return `${amount > 0 ? '+' : ''}${unbrokenRupiah(amount)}`;
}

export function timeOfDay(minutesSinceMidnight: number): string {
  const parts = [Math.floor(minutesSinceMidnight / 60), minutesSinceMidnight % 60];
  return parts.map((part) => `${part}`.padStart(2, '0')).join(':');
}

export function signed(count: number): string {
  return count > 0 ? `+${count}` : `−${-count}`;
}
