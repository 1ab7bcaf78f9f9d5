import type { Figure } from './measure.ts';

const DECIMALS = { ms: 0, kB: 1, MB: 2, '%': 0, '': 4 } as const;

function percentileOf(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}

/** A measure's figure in each round. */
type Rounds = readonly Figure[];

function written(value: number, { unit }: Figure): string {
  return `${Number(value.toFixed(DECIMALS[unit] || (value < 100 ? 1 : 0)))}`;
}

function withUnit(value: number, figure: Figure): string {
  return Number.isNaN(value) ? '' : `${written(value, figure)} ${figure.unit}`.trim().replace(' %', '%');
}

function summaryOf(rounds: Rounds, side: 'game' | 'bare' = 'game'): { value: number; cells: [string, string] } {
  const figure = rounds[0] as Figure;
  const samples = rounds.flatMap((round) => round[side] ?? []);
  const value = percentileOf(samples, figure.percentile ?? 50);
  const range = [Math.min(...samples), Math.max(...samples)].map((end) => written(end, figure)).join('–');
  return { value, cells: [withUnit(value, figure), range] };
}

const ratioOf = (one: number, other: number): string => (other ? `${(one / other).toFixed(2)}×` : '');

function verdictOn(figure: Figure, game: number, bare: number): [target: string, met: string] {
  const { target } = figure;
  const said = (isMet: boolean): string => (isMet ? 'yes' : 'no');
  if (!target) return ['', ''];
  if ('least' in target) return [`≥ ${target.least}`, said(game >= target.least)];
  if ('most' in target) return [`≤ ${withUnit(target.most, figure)}`, said(game <= target.most)];
  return [`≤ ${target.times.toFixed(1)}×`, said(game / bare <= target.times)];
}

const named = (figures: Rounds, name: string): Rounds => figures.filter((figure) => figure.name === name);

function markdown(head: string[], figures: Rounds, cellsOf: (rounds: Rounds, name: string) => string[]): string {
  const names = [...new Set(figures.map(({ name }) => name))];
  const rows = names.map((name) => [name, ...cellsOf(named(figures, name), name)]);
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The working tree beside its targets, with a row for each name. */
export function table(figures: Rounds): string {
  return markdown(['Measure', 'Game', 'Range', 'Beside', 'Ratio', 'Target', 'Met'], figures, (rounds) => {
    const [game, bare] = [summaryOf(rounds), summaryOf(rounds, 'bare')];
    const verdict = verdictOn(rounds[0] as Figure, game.value, bare.value);
    return [...game.cells, bare.cells[0], ratioOf(game.value, bare.value), ...verdict];
  });
}

/** The working tree beside a commit. Noise alone makes it the lower in about half of the rounds. */
export function pairedTable(ours: Rounds, theirs: Rounds, commit: string): string {
  return markdown(['Measure', 'Now', 'Range', commit, 'Range', 'Ratio', 'Lower in'], ours, (rounds, name) => {
    const others = named(theirs, name);
    const valueIn = (all: Rounds, round: number): number => summaryOf(all.slice(round, round + 1)).value;
    const lower = rounds.filter((_, round) => valueIn(rounds, round) < valueIn(others, round));
    const [now, then] = [summaryOf(rounds), summaryOf(others)];
    return [...now.cells, ...then.cells, ratioOf(now.value, then.value), `${lower.length} of ${rounds.length}`];
  });
}
