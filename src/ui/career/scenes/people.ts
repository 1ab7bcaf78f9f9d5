import { ANA_LOOKS } from '../../../art/people/ana.tsx';
import { CAST } from '../../../art/people/cast.ts';
import type { Looks } from '../../../art/people/looks.ts';
import { VILLAGER_LOOKS } from '../../../art/town/villages/villagers.ts';
import type { AskId } from '../../../sim/career/content/asks.ts';
import { RESIDENT_IDS } from '../../../sim/career/content/residents.ts';
import { VILLAGER_IDS } from '../../../sim/career/content/villagers.ts';
import type { Signer } from '../../../sim/career/core/books.ts';
import type { Person } from '../../../sim/career/scenes/scene.ts';
import { tableOf } from '../../../sim/table.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { storyText } from '../../../text/bundles/career/scenes/common.ts';
import { readerOf } from '../books/readers.ts';

export const LOOKS: Readonly<Record<Person, Looks>> = { ...CAST, ...VILLAGER_LOOKS, ana: ANA_LOOKS };

export function peopleNames(): Record<Person, string> {
  const residents = tableOf(RESIDENT_IDS, (id) => residentText.value[id].name);
  return { ...residents, ...townNewsText.value.villagers, ...storyText.value.people };
}

export function signerName(signer: Signer): string {
  if (!signer) return storyText.value.ana.lostName;
  const villager = VILLAGER_IDS.find((id) => id === signer);
  return villager ? townNewsText.value.villagers[villager] : readerOf(signer as AskId).name;
}
