import type { RequestId } from './requests/all.ts';
import { REQUEST_IDS, REQUESTS } from './requests/all.ts';
import type { Request } from './requests/request.ts';
import { RESIDENT_REQUESTS } from './resident-requests.ts';
import { RESIDENT_IDS, type ResidentId } from './residents.ts';

export const STEPS = [0, 1, 2] as const;
export type Step = (typeof STEPS)[number];

/** Anything that can be asked: a stranger's request, or one of a resident's three. */
export type AskId = RequestId | `${ResidentId}.${Step}`;

export type Ask = Omit<Request, 'who'> &
  ({ readonly resident: null; readonly request: RequestId } | { readonly resident: ResidentId; readonly step: Step });

const ASKS = new Map<AskId, Ask>([
  ...REQUEST_IDS.map((request) => [request, { resident: null, request, ...REQUESTS[request] }] as const),
  ...RESIDENT_IDS.flatMap((resident) =>
    STEPS.map((step) => [`${resident}.${step}`, { resident, step, wants: RESIDENT_REQUESTS[resident][step] }] as const),
  ),
]);

export const ASK_IDS: readonly AskId[] = [...ASKS.keys()];

export function askOf(id: AskId): Ask {
  return ASKS.get(id) as Ask;
}
