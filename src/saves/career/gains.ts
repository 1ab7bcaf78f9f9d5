import { SHELF_IDS } from '../../sim/career/content/goods.ts';
import { RESIDENT_IDS } from '../../sim/career/content/residents.ts';
import { THINGS } from '../../sim/career/content/things.ts';
import { TITLE_IDS } from '../../sim/career/content/titles.ts';
import type { Gains } from '../../sim/career/core/reward.ts';
import { keysOf } from '../../sim/table.ts';
import type { Fields, Schema } from '../schema.ts';
import { firstFault, where, whole } from '../schema.ts';
import { someOf, sparse } from './schema.ts';

const byResident = sparse(RESIDENT_IDS, whole());

const PARTS: Fields<Gains> = {
  money: whole(),
  copies: where((pair) => Array.isArray(pair) && pair.length === 2 && SHELF_IDS.includes(pair[0]) && !whole()(pair[1])),
  things: sparse(THINGS, whole()),
  titles: someOf(TITLE_IDS),
  loyalReaders: whole(),
  energy: whole(),
  mood: whole(),
  hearts: byResident,
  heartsKept: byResident,
};

export const gains: Schema<Gains> = (value) =>
  sparse(
    keysOf(PARTS),
    where(() => true),
  )(value) ?? firstFault(keysOf(value as Required<Gains>), (part) => PARTS[part]((value as Gains)[part]));
