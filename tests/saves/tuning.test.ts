import { expect, test } from 'vitest';
import { EVENTS } from '../../src/sim/career/content/events.ts';
import { GOODS } from '../../src/sim/career/content/goods.ts';
import { SETTINGS } from '../../src/sim/career/content/settings.ts';
import { fixture } from '../support/fixtures.ts';

/** In place, so that any module which shares a table with Karier is changed with it. */
function raiseEveryNumber(table) {
  for (const [key, value] of Object.entries(table)) {
    if (typeof value === 'number') table[key] = value + 1;
    else if (typeof value === 'object') raiseEveryNumber(value);
  }
}

raiseEveryNumber([GOODS, EVENTS, SETTINGS]);
// Loaded only now, in case they copy a number as they load.
const { PORTABLES } = await import('../../src/modes/portable.ts');
const { decode } = await import('../../src/saves/format.ts');

test.each(['ten-day', 'history', 'replay', 'challenge'])('tuning Karier leaves a %s save whole', (key) => {
  const { format } = PORTABLES.find(({ mode }) => mode.format.key === key).mode;
  expect(decode(format, fixture(`saves/${key}-1.json`)).kind).toBe('good');
});
