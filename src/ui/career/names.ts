import type { Tool } from '../../sim/career/content/materials.ts';
import { about, type Need, type Thing } from '../../sim/career/content/things.ts';
import type { Cost } from '../../sim/career/core/cost.ts';
import { listed } from '../../sim/career/core/inventory.ts';
import type { Lack } from '../../sim/career/core/rule.ts';
import { goalText } from '../../text/career/goals.ts';
import { lackText } from '../../text/career/lacks.ts';
import { questText } from '../../text/career/quests.ts';
import { residentText } from '../../text/career/residents.ts';
import { thingText as text } from '../../text/career/things.ts';
import { rupiah } from '../../text/numbers.ts';

export function nameOf(thing: Thing): string {
  const { dish, brew, meets } = about(thing);
  if (dish) return text.dish(text.bases[dish.base], text.ways[dish.way], text.flavours[dish.flavour]);
  return brew ? text.brew(text.names[brew.finish], text.names[brew.ore], text.tints[brew.tint]) : text.names[meets];
}

export function counted(count: number, need: Need | Tool): string {
  return text.counted(count, text.names[need]);
}

export function describeCost({ price, energy, needs = {} }: Cost): string {
  const things = listed(needs).map(([need, count]) => counted(count, need));
  return [...things, energy && text.energy(energy), price && rupiah(price)].filter(Boolean).join(', ');
}

export function describeLack(lack: Lack): string {
  if (typeof lack === 'string') return lackText.plain[lack];
  switch (lack.lacks) {
    case 'things':
      return lackText.things(counted(lack.amount, lack.need));
    case 'quest':
      return lackText.quest(questText.quests[lack.quest].title);
    case 'goal':
      return lackText.goal(goalText[lack.goal.of](lack.goal.goal));
    case 'presence':
      return lackText.quote(residentText[lack.resident].away);
    case 'trust':
      return lackText.quote(residentText[lack.resident].notYet);
    default:
      return lackText[lack.lacks](lack.amount);
  }
}
