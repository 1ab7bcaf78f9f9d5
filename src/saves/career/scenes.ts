import { ASK_IDS } from '../../sim/career/content/asks.ts';
import { RESIDENT_IDS } from '../../sim/career/content/residents.ts';
import { VILLAGER_IDS } from '../../sim/career/content/villagers.ts';
import type { Choice, Played, Scenes, Stage } from '../../sim/career/core/scenes.ts';
import { SCENE_IDS } from '../../sim/career/scenes/all.ts';
import { count, either, flag, list, oneOf, record, type Schema, where } from '../schema.ts';
import { title } from './books.ts';
import { gains } from './gains.ts';
import { orNull, someOf, sparse, table } from './schema.ts';

const words = where<string>((value) => typeof value === 'string' && value.length > 0 && value.length <= 1000);

const choice = orNull(either<Choice>(record({ reply: words }), record({ book: title, fits: flag })));

const stage = record<Stage>({
  day: count,
  residents: someOf(RESIDENT_IDS),
  spouse: orNull(oneOf(RESIDENT_IDS)),
  names: table(['shop', 'owner', 'cat'], orNull(words)),
  readers: list(record({ title, signer: oneOf([...ASK_IDS, ...VILLAGER_IDS]) })),
  earlier: choice,
  facts: list(words),
});

export const scenes: Schema<Scenes> = sparse(
  SCENE_IDS,
  record<Played>({ stage, line: count, choice, ended: orNull(record({ day: count, gains })) }),
);
