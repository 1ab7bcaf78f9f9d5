import type { Figure } from './measure.ts';

const DECIMALS = { ms: 0, kB: 1, MB: 2, '%': 0, '': 4 } as const;

function percentileOf(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}

function row({ name, unit, target, percentile = 50 }: Figure, rounds: Figure[]): string[] {
  const number = (value: number): string => `${Number(value.toFixed(DECIMALS[unit] || (value < 100 ? 1 : 0)))}`;
  const shown = (value: number): string =>
    Number.isNaN(value) ? '' : `${number(value)} ${unit}`.trim().replace(' %', '%');
  const samples = rounds.flatMap((round) => round.game);
  const bareSamples = rounds.flatMap((round) => round.bare);
  const game = percentileOf(samples, percentile);
  const bare = percentileOf(bareSamples, percentile);
  const range = `${number(Math.min(...samples))}–${number(Math.max(...samples))}`;
  if (!target) return [name, shown(game), range, shown(bare), '', '', ''];
  if ('least' in target) {
    return [name, shown(game), range, shown(bare), '', `≥ ${target.least}`, game >= target.least ? 'yes' : 'no'];
  }
  const [ratio, limit, met] =
    'times' in target
      ? [`${(game / bare).toFixed(2)}×`, `${target.times.toFixed(1)}×`, game / bare <= target.times]
      : ['', shown(target.most), game <= target.most];
  return [name, shown(game), range, shown(bare), ratio, `≤ ${limit}`, met ? 'yes' : 'no'];
}

/** Markdown, with a row for each name. */
export function table(figures: Figure[]): string {
  const head = ['Measure', 'Game', 'Range', 'Beside', 'Ratio', 'Target', 'Met'];
  const named = (name: string): Figure[] => figures.filter((figure) => figure.name === name);
  const rows = figures.filter((figure) => named(figure.name)[0] === figure).map((one) => row(one, named(one.name)));
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
