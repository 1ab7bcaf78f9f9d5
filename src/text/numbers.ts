import { LANGUAGES, language } from './language.ts';

/** By hand, because a first call to `Intl` costs a slow phone a visible part of the launch. */
export function grouped(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, LANGUAGES[language.value].thousands);
}

export function rupiah(amount: number): string {
  return `${amount < 0 ? '-' : ''}Rp${grouped(Math.abs(amount))}`;
}

/** A mark that parts groups of three digits, and then perhaps decimals after the other mark. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d*)?$/;

/** Reads a number as either language types it: `1.500` and `1,500` are thousands, `45,5` and `45.5` are decimals. */
export function parseNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace(/\s*%$/, '').replace('−', '-');
  const thousands = GROUPED.exec(text)?.[1];
  const plain = thousands ? text.split(thousands).join('') : text;
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(',', '.')) : undefined;
}
