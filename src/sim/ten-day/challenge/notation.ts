import { BOOK_IDS, perBook } from '../books.ts';
import type { Choice } from '../coach/choice.ts';
import { DAYS } from '../settings.ts';

// A run as one short string, such as `5/4/5@75 0/0/0 …`. Every tap saves all results, so a year of logs would be felt.
const DAY = String.raw`\d{1,4}/\d{1,4}/\d{1,4}(@[1-9]\d{0,2})?`;
const WHOLE_RUN = new RegExp(`^${DAY}( ${DAY}){${DAYS - 1}}$`);

export function isNotation(value: unknown): value is string {
  return typeof value === 'string' && WHOLE_RUN.test(value);
}

export function writeChoices(choices: readonly Choice[]): string {
  return choices
    .map(({ order, markup }) => BOOK_IDS.map((book) => order[book]).join('/') + (markup ? `@${markup}` : ''))
    .join(' ');
}

export function readChoices(notation: string): Choice[] {
  return notation.split(' ').map((day) => {
    const numbers = day.split(/[/@]/).map(Number);
    return { order: perBook((_, index) => numbers[index] ?? 0), markup: numbers[BOOK_IDS.length] };
  });
}
