import type { Replays } from '../sim/ten-day/replays.ts';
import type { Format } from './format.ts';
import { list, record } from './schema.ts';
import { tenDayFormat } from './ten-day.ts';

export const replayFormat: Format<Replays> = {
  key: 'replay',
  migrations: [],
  schema: record({ boards: list(tenDayFormat.schema) }),
};
