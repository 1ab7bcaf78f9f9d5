import { TABLE } from '../../../sim/career/content/book-settings.ts';
import { READING_EVENINGS } from '../../../sim/career/content/reading-evenings.ts';
import { VILLAGE_IDS } from '../../../sim/career/content/villages.ts';
import { dayOfYear, yearOf } from '../../../sim/career/core/calendar.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import type { NightNews, NightSource } from '../../../sim/career/core/overnight.ts';
import type { Gains } from '../../../sim/career/core/reward.ts';
import { openedThisMorning } from '../../../sim/career/growth/openings.ts';
import { isMilestone } from '../../../sim/career/town/houses.ts';
import { gardenOf } from '../../../sim/career/villages/gardens.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { houseOf, YEAR_PATHS } from '../addresses.ts';
import { newsOfParcel } from '../books/parcel-news.ts';
import { readerWords } from '../books/reader-words.ts';
import { describeGains } from '../gains.ts';
import { counted } from '../names.ts';
import { nameOpenings } from '../openings.ts';

/** A line of small news, and where it leads. */
export interface Brief {
  readonly words: string;
  readonly link?: { readonly label: string; readonly to: readonly string[] };
}

function gainsFrom({ overnight }: Career, from: NightSource): Gains[] {
  return overnight.flatMap((news) => (news.kind === 'gained' && news.from === from ? [news.gains] : []));
}

/** One line tells of all the ore, and one of all that came from each source. */
function isFirstOfItsLine(news: NightNews, index: number, all: readonly NightNews[]): boolean {
  const lineOf = (one: NightNews): unknown => (one.kind === 'gained' ? one.from : one.kind === 'ore' ? one.kind : one);
  return all.findIndex((other) => lineOf(other) === lineOf(news)) === index;
}

function leading(words: string, ...to: string[]): Brief {
  return { words, link: { label: paperText.value.extensions.see, to } };
}

function briefOf(career: Career, news: NightNews): Brief {
  const text = townNewsText.value.overnight;
  switch (news.kind) {
    case 'movedIn': {
      const { name, about } = residentText.value[news.resident];
      const population = career.town.neighbours.length;
      return {
        words: `${text.movedIn(name)} ${about}. ${isMilestone(population) ? text.milestone(population) : ''}`,
        link: { label: text.greet, to: houseOf(news.resident) },
      };
    }
    case 'ordered':
      return leading(text.ordered(residentText.value[news.resident].name), YEAR_PATHS.awaited);
    case 'wish': {
      const { slipped, underTheDoor } = booksText.value.wishes;
      const reader = readerWords.value?.readerOf(news.request);
      return { words: reader ? slipped(reader.name, reader.ask) : underTheDoor };
    }
    case 'title':
      return { words: booksText.value.catalogue.broughtBack(titleText.value[news.title].name) };
    case 'widerTable':
      return { words: booksText.value.catalogue.widened(TABLE.placesLater) };
    case 'gained':
      return { words: `${text.gained[news.from]}: ${describeGains(...gainsFrom(career, news.from))}.` };
    case 'bulkLapsed':
      return { words: text.bulkLapsed(news.count, goodsText.value[news.shelf].short) };
    case 'ore':
      return {
        words: text.ore(
          career.overnight.flatMap((one) => (one.kind === 'ore' ? counted(one.count, one.ore) : [])).join(', '),
        ),
      };
    case 'paper':
      return { words: text.paper(news.count) };
    case 'edition':
      return {
        words: text.edition(
          townNewsText.value.buyers[news.finish],
          titleText.value[news.title].name,
          news.price,
          news.readers,
        ),
      };
    case 'parcel':
      return { words: newsOfParcel(news) };
    case 'trip':
      return {
        words: text.trip(townNewsText.value.villages[news.village], news.sold, news.takings, news.damagedBooks),
      };
  }
}

/** What the morning has opened, and what the night brought. */
export function briefsOf(career: Career): Brief[] {
  const text = paperText.value;
  const { day } = career;

  const opened = nameOpenings(openedThisMorning(career));
  const letters = VILLAGE_IDS.filter((village) => gardenOf(career, village).wroteOn === day);
  return [
    ...(day > 1 && dayOfYear(day) === 1 ? [leading(text.newYear(yearOf(day)), YEAR_PATHS.calendar)] : []),
    ...(day === READING_EVENINGS.fromDay ? [leading(text.eveningsBegin, YEAR_PATHS.evening)] : []),
    ...(opened ? [leading(text.opened(opened), 'usaha')] : []),
    ...letters.map((village) =>
      leading(text.letter(townNewsText.value.villages[village]), YEAR_PATHS.gardens, village),
    ),
    ...career.overnight.filter(isFirstOfItsLine).map((news) => briefOf(career, news)),
  ];
}
