import type { CareerAction } from '../../../sim/career/actions.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { Lead } from '../../../sim/career/core/lead.ts';
import { energyToWaste } from '../../../sim/career/leads.ts';
import { openChoice } from '../../../sim/career/paper/headlines.ts';
import { birthdayOn } from '../../../sim/career/town/birthdays.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { goodsText, growthText, thingText, townNewsText } from '../../../text/bundles/career/common.ts';
import { leadText } from '../../../text/bundles/career/leads.ts';
import { headlineText, paperText } from '../../../text/bundles/career/newspaper.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { sceneHeadings } from '../../../text/bundles/career/scenes/common.ts';
import { nameOf } from '../names.ts';

function describeStep(career: Career, action: CareerAction): string {
  const { plain, about } = leadText.value.steps;
  const [growth, town] = [growthText.value, townNewsText.value];
  switch (action.type) {
    case 'answerHeadline': {
      const headline = openChoice(career);
      return headline ? headlineText.value[headline].title : '';
    }
    case 'sendBirthdayBook': {
      const resident = birthdayOn(career, career.day);
      return resident ? about.sendBirthdayBook(residentText.value[resident].name) : '';
    }
    case 'visit':
    case 'give':
    case 'doFavour':
    case 'fillOrder':
      return about[action.type](residentText.value[action.resident].name);
    case 'read':
    case 'mend':
      return about[action.type](titleText.value[action.title].name);
    case 'planTrip':
    case 'lookInto':
    case 'sendCrate':
    case 'buildGarden':
      return about[action.type](town.villages[action.village]);
    case 'packParcel':
      return about.packParcel(town.villagers[action.villager]);
    case 'craft':
      return about.make(thingText.value.names[action.recipe]);
    case 'brew':
      return about.make(nameOf(action.brew));
    case 'buyPastry':
      return about.buy(nameOf(action.pastry));
    case 'buySpecial':
      return about.buy(nameOf(action.special));
    case 'placePiece':
      return about.buy(growth.furniture.names[action.piece]);
    case 'buildSection':
      return about.build(goodsText.value[action.section].title);
    case 'extendShop':
      return about.build(paperText.value.extensions.names[action.extension]);
    case 'buildRoom':
      return about.build(leadText.value.rooms[action.room]);
    case 'upgrade':
      return about.upgrade(growth.upgrades[action.upgrade], goodsText.value[action.shelf].short);
    default:
      return 'resident' in action ? about.visit(residentText.value[action.resident].name) : (plain[action.type] ?? '');
  }
}

/** What to do, and why now. */
export function describeLead(career: Career, lead: Lead): { title: string; detail: string } {
  const text = leadText.value;
  const { reason, action, quest, scene, lastDay } = lead;
  if (scene) return { title: sceneHeadings.value[scene].title, detail: sceneHeadings.value[scene].invitation };
  const step = action ? describeStep(career, action) : text.yearEnd;
  const task = quest && questText.value.quests[quest].title;
  if (task && reason !== 'handIn') return { title: step, detail: text.forQuest(task) };
  if (reason === 'energy') return { title: step, detail: text.energy(energyToWaste(career)) };
  const hasDeadline = reason === 'awaited' || reason === 'toOrder' || reason === 'readingEvening';
  const deadline = hasDeadline && lastDay ? ` ${text.daysLeft(lastDay - career.day)}` : '';
  return { title: task ?? step, detail: `${text.why[reason] ?? ''}${deadline}` };
}
