// Where each customer is drawn, and who speaks. A busy shop holds more people than its picture can show apart.
import type { Point } from '../kit/stage.tsx';
import { AISLE, DOORWAY, OUT_OF_SIGHT, QUEUE_BUTTONS, standingAt, WAY_OUT } from './layout.ts';
import { type Places, placesOf } from './places.ts';
import type { CustomerView } from './view.ts';

export interface Actor {
  readonly customer: CustomerView;
  readonly to: Point;
  /** When they began to walk out of the picture. */
  readonly goneSince?: number;
}

export interface Crowd {
  readonly actors: readonly Actor[];
  /** Those in the queue's tail who are out of sight. */
  readonly unseen: number;
  readonly speaker: { readonly customer: CustomerView; readonly since: number } | undefined;
  readonly aisle: Places;
  readonly wayOut: Places;
  /** Of those leaving: who has been seen to, and who has had their say. */
  readonly leaving: readonly number[];
  readonly heard: readonly number[];
}

export const NOBODY: Crowd = {
  actors: [],
  unseen: 0,
  speaker: undefined,
  aisle: new Map(),
  wayOut: new Map(),
  leaving: [],
  heard: [],
};

/** Time for a bubble to be read. At the fastest speed its speaker stays on for it. */
export const SPEECH_MS = 1000;

const idsOf = (customers: readonly CustomerView[]): number[] => customers.map(({ id }) => id);
const placeInQueue = ({ spot }: CustomerView): number => (spot.at === 'queue' ? spot.place : -1);

/** A complaint goes before thanks, since the player can learn from it. */
function nextSpeaker({ speaker, heard }: Crowd, byTheDoor: readonly CustomerView[], now: number): Crowd['speaker'] {
  const unheard = byTheDoor.filter(({ id }) => !heard.includes(id));
  const customer = unheard.find(({ bubble }) => bubble?.kind !== 'served') ?? unheard[0];
  if (customer) return { customer, since: now };
  return byTheDoor.some(({ id }) => id === speaker?.customer.id) ? speaker : undefined;
}

/** The crowd at `now`, in real time. A walk out of the picture takes `glideMs`. */
export function crowdAfter(before: Crowd, customers: readonly CustomerView[], now: number, glideMs: number): Crowd {
  const tail = customers.filter((one) => placeInQueue(one) >= QUEUE_BUTTONS);
  const aisle = placesOf(idsOf(tail.sort((a, b) => placeInQueue(a) - placeInQueue(b))), before.aisle, AISLE);

  const leavers = customers.filter(({ spot }) => spot.at === 'exit');
  const leaving = idsOf(leavers);
  const speaking = before.speaker && now - before.speaker.since < SPEECH_MS ? before.speaker : undefined;
  const staysOn = speaking && !leaving.includes(speaking.customer.id) ? [speaking.customer] : [];
  // Whoever found no room by the door has walked straight out, and doesn't come back.
  const stopping = leaving.filter((id) => before.wayOut.has(id) || !before.leaving.includes(id));
  const wayOut = placesOf([...idsOf(staysOn), ...stopping], before.wayOut, WAY_OUT);
  const byTheDoor = leavers.filter(({ id }) => wayOut.has(id));
  const speaker = speaking ?? nextSpeaker(before, byTheDoor, now);

  const actors = new Map<number, Actor>();
  for (const customer of [...staysOn, ...customers]) {
    const to = wayOut.get(customer.id) ?? aisle.get(customer.id) ?? standingAt(customer);
    if (to) actors.set(customer.id, { customer, to });
  }
  for (const { customer, goneSince = now } of before.actors) {
    if (actors.has(customer.id) || now - goneSince >= glideMs) continue;
    const to = tail.some(({ id }) => id === customer.id) ? OUT_OF_SIGHT : DOORWAY;
    actors.set(customer.id, { customer, to, goneSince });
  }

  return {
    // In a lasting order, so that two who stand level never change places.
    actors: [...actors.values()].sort((a, b) => a.customer.id - b.customer.id),
    unseen: tail.length - aisle.size,
    speaker,
    aisle,
    wayOut,
    leaving,
    heard: leaving.filter((id) => before.heard.includes(id) || id === speaker?.customer.id),
  };
}
