// Importing this brings every reader's words. The shop's own code goes through reader-words.ts.

import { computed } from '@preact/signals';
import { answersSlip } from '../../../sim/career/books/match.ts';
import { type AskId, askOf } from '../../../sim/career/content/asks.ts';
import type { RequestId } from '../../../sim/career/content/requests/all.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { VILLAGERS, type VillagerId } from '../../../sim/career/content/villagers.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import {
  anotherLikeItRequests,
  cantSayRequests,
  halfRememberedRequests,
  openingLines,
  requestText,
  residentRequestText,
  twoRoadsRequests,
} from '../../../text/bundles/career/readers.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { villagerText } from '../../../text/bundles/career/villagers.ts';
import { lookOfReader } from './reader-looks.ts';

interface Said {
  readonly name: string;
  readonly ask: string;
  readonly thanks: string;
  readonly note: string;
  /** What they say of any wrong book, where a missing trait doesn't tell it. */
  readonly miss?: string;
  readonly questions?: readonly { readonly question: string; readonly answer: string }[];
  readonly slipped?: { readonly thanks: string; readonly note: string };
}

/** Whoever is behind a request, as the screen shows them. */
export interface Reader extends Said {
  /** For `dress`. */
  readonly look: number;
}

const strangers = computed<Record<RequestId, Said>>(() => ({
  ...requestText.value,
  ...halfRememberedRequests.value,
  ...anotherLikeItRequests.value,
  ...cantSayRequests.value,
  ...twoRoadsRequests.value,
}));

/** Given the book that they took, their thanks and their note are those of its road. */
export function readerOf(id: AskId, took?: TitleId): Reader {
  const ask = askOf(id);
  const look = lookOfReader(id);
  if (ask.resident) {
    const { after, ...said } = residentRequestText.value[ask.resident].requests[ask.step];
    return { ...said, note: after, name: residentText.value[ask.resident].name, look };
  }
  const said = strangers.value[ask.request];
  return { ...said, ...(took && answersSlip(id, took) ? said.slipped : undefined), look };
}

function isVillager(signer: AskId | VillagerId): signer is VillagerId {
  return signer in VILLAGERS;
}

/** A name on a title's card, and what they wrote of the book. A villager writes only of those that they asked for. */
export function signerOf(
  career: Career,
  signer: AskId | VillagerId,
  title: TitleId,
): { name: string; note: string | undefined } {
  if (!isVillager(signer)) return readerOf(signer, title);
  const letter = career.villages.delivered[signer]?.indexOf(title) ?? -1;
  return { name: townNewsText.value.villagers[signer], note: villagerText.value[signer].letters[letter] };
}

export function openingOf(title: TitleId): string {
  return openingLines.value[title];
}
