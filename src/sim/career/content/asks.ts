import type { RequestId } from './requests.ts';
import { REQUEST_IDS, REQUESTS } from './requests.ts';
import { RESIDENT_REQUESTS } from './resident-requests.ts';
import { RESIDENT_IDS, type ResidentId } from './residents.ts';
import type { Wants } from './wants.ts';

export const STEPS = [0, 1, 2] as const;
export type Step = (typeof STEPS)[number];

/** Anything that can be asked: a stranger's request, or one of a resident's three. */
export type AskId = RequestId | `${ResidentId}.${Step}`;

export type Ask = { readonly wants: Wants } & (
  | { readonly resident: null; readonly request: RequestId }
  | { readonly resident: ResidentId; readonly step: Step }
);

const ASKS = new Map<AskId, Ask>([
  ...REQUEST_IDS.map((request) => [request, { resident: null, request, wants: REQUESTS[request].wants }] as const),
  ...RESIDENT_IDS.flatMap((resident) =>
    STEPS.map((step) => [`${resident}.${step}`, { resident, step, wants: RESIDENT_REQUESTS[resident][step] }] as const),
  ),
]);

export const ASK_IDS: readonly AskId[] = [...ASKS.keys()];

export function askOf(id: AskId): Ask {
  return ASKS.get(id) as Ask;
}
