import { keysOf } from '../../table.ts';
import type { AskId } from '../content/asks.ts';
import { askOf } from '../content/asks.ts';
import type { TitleId } from '../content/titles.ts';
import { VILLAGER_IDS } from '../content/villagers.ts';
import type { Signer } from '../core/books.ts';
import type { Career } from '../core/career.ts';
import type { Stage } from '../core/scenes.ts';
import { SCENE_IDS } from './all.ts';
import type { Scene } from './scene.ts';

/** A resident signs under each of their requests, and is one person for all that. */
function whoIs(signer: NonNullable<Signer>): string {
  return VILLAGER_IDS.some((id) => id === signer) ? signer : (askOf(signer as AskId).resident ?? signer);
}

/** The first, the latest, and one from halfway. */
function someReaders({ books: { cards } }: Career): Stage['readers'] {
  const signed = (Object.keys(cards) as TitleId[]).flatMap((title) => {
    const signer = cards[title]?.readers[0];
    return signer ? [{ title, signer }] : [];
  });
  const people = signed.map(({ signer }) => whoIs(signer));
  const firsts = signed.filter(({ signer }, at) => people.indexOf(whoIs(signer)) === at);
  return firsts.filter((_, at) => [0, firsts.length >> 1, firsts.length - 1].includes(at));
}

export function stageFor(career: Career, { facts = {}, recalls }: Scene): Stage {
  const recalled = SCENE_IDS.find((id) => id === recalls);
  return {
    day: career.day,
    residents: career.town.neighbours.map(({ id }) => id),
    spouse: career.town.spouse,
    names: career.own.names,
    readers: someReaders(career),
    earlier: (recalled && career.scenes[recalled]?.choice) ?? null,
    facts: keysOf(facts).filter((fact) => facts[fact]?.(career)),
  };
}
