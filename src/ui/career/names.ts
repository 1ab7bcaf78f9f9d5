import { isClassic } from '../../sim/career/content/dishes.ts';
import type { Tool } from '../../sim/career/content/materials.ts';
import { about, type Need, type Thing } from '../../sim/career/content/things.ts';
import type { Cost } from '../../sim/career/core/cost.ts';
import { listed } from '../../sim/career/core/inventory.ts';
import type { Lack } from '../../sim/career/core/rule.ts';
import { gainText, goalText, goodsText, lackText, thingText } from '../../text/bundles/career/common.ts';
import { questText } from '../../text/bundles/career/quests.ts';
import { rupiah } from '../../text/numbers.ts';

export function nameOf(thing: Thing): string {
  return isClassic(thing) ? thingText.value.classics[thing] : plainNameOf(thing);
}

/** By what it is made of. */
export function plainNameOf(thing: Thing): string {
  const text = thingText.value;
  const { dish, brew, meets } = about(thing);
  if (dish) return text.dish(text.bases[dish.base], text.ways[dish.way], text.flavours[dish.flavour]);
  return brew ? text.brew(text.names[brew.finish], text.names[brew.ore], text.tints[brew.tint]) : text.names[meets];
}

export function counted(count: number, need: Need | Tool): string {
  const text = thingText.value;
  return text.counted(count, text.names[need]);
}

export function describeCost({ price, energy, needs = {}, thing, copies }: Cost): string {
  const things = listed(needs).map(([need, count]) => counted(count, need));
  const stock = copies && gainText.value.copies(`${copies[1]}`, goodsText.value[copies[0]].short);
  return [stock, ...things, thing && nameOf(thing), energy && thingText.value.energy(energy), price && rupiah(price)]
    .filter(Boolean)
    .join(', ');
}

export function describeLack(lack: Lack): string {
  if (typeof lack === 'string') return lackText.value.plain[lack];
  switch (lack.lacks) {
    case 'things':
      return lackText.value.things(counted(lack.amount, lack.need));
    case 'quest':
      return lackText.value.quest(questText.value.quests[lack.quest].title);
    case 'goal':
      return lackText.value.goal(goalText.value[lack.goal.of](lack.goal.goal));
    default:
      return lackText.value[lack.lacks](lack.amount);
  }
}
