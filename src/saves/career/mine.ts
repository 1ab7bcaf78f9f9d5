import { ENCOUNTERS, HIDDEN_PLACES, MACHINES, SPIRITS } from '../../sim/career/content/mine-levels.ts';
import type { Mine } from '../../sim/career/core/mine.ts';
import { keysOf } from '../../sim/table.ts';
import type { Schema } from '../schema.ts';
import { count, list, oneOf, record, whole } from '../schema.ts';
import { points } from './bounds.ts';
import { styles } from './home.ts';
import { areDistinct, orNull, someOf } from './schema.ts';

const level = whole({ min: 1, max: 10_000 });

export const mine: Schema<Mine> = record<Mine>(
  {
    depth: points,
    tries: count,
    lastDescent: orNull(record({ level, encounter: oneOf(keysOf(ENCOUNTERS)), ore: count })),
    machines: someOf(keysOf(MACHINES)),
    spirits: list(record({ id: oneOf(keysOf(SPIRITS)), level: orNull(level), styles })),
    solved: someOf(keysOf(HIDDEN_PLACES)),
    papermaker: orNull(oneOf(keysOf(SPIRITS))),
  },
  ({ spirits }) => areDistinct(spirits.map(({ id }) => id)),
);
