export const numberText = { thousands: '.' };

/** By hand, because a first call to `Intl` costs a slow phone a visible part of the launch. */
export function grouped(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, numberText.thousands);
}

export function rupiah(amount: number): string {
  return `${amount < 0 ? '-' : ''}Rp${grouped(Math.abs(amount))}`;
}

/** Reads a number as Indonesians type it: `1.500` is thousands, `45,5` and `45.5` are decimals. */
export function parseNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace(/\s*%$/, '').replace('−', '-');
  const plain = /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(text) ? text.replace(/\./g, '') : text;
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(',', '.')) : undefined;
}
