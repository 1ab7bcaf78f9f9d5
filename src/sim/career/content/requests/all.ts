import { keysOf, tableOf } from '../../../table.ts';
import { ANOTHER_LIKE_IT } from './another-like-it.ts';
import { CANT_SAY } from './cant-say.ts';
import { HALF_REMEMBERED } from './half-remembered.ts';
import { PLAIN_REQUESTS } from './plain.ts';
import type { Request } from './request.ts';
import { TWO_ROADS } from './two-roads.ts';

const BY_KIND = {
  plain: PLAIN_REQUESTS,
  halfRemembered: HALF_REMEMBERED,
  anotherLikeIt: ANOTHER_LIKE_IT,
  cantSay: CANT_SAY,
  twoRoads: TWO_ROADS,
};

export type RequestKind = keyof typeof BY_KIND;
export const REQUEST_KINDS: readonly RequestKind[] = keysOf(BY_KIND);

/** Saves hold these ids, so none may be renamed or removed. */
export type RequestId = { [Kind in RequestKind]: keyof (typeof BY_KIND)[Kind] }[RequestKind];

export const REQUESTS: Readonly<Record<RequestId, Request>> = {
  ...PLAIN_REQUESTS,
  ...HALF_REMEMBERED,
  ...ANOTHER_LIKE_IT,
  ...CANT_SAY,
  ...TWO_ROADS,
};
export const REQUEST_IDS: readonly RequestId[] = keysOf(REQUESTS);

/** The first of each kind is the case that teaches it. */
export const REQUESTS_OF: Readonly<Record<RequestKind, readonly RequestId[]>> = tableOf(
  REQUEST_KINDS,
  (kind) => Object.keys(BY_KIND[kind]) as RequestId[],
);

export function kindOf(id: RequestId): RequestKind {
  return REQUEST_KINDS.find((kind) => id in BY_KIND[kind]) ?? 'plain';
}
