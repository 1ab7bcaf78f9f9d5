import type { VNode } from 'preact';
import { UnknownCover } from '../../../art/books/cover.tsx';
import { whereaboutsOf } from '../../../sim/career/books/missing.ts';
import { BOOK_IDS } from '../../../sim/career/content/goods.ts';
import type { HiddenPlace } from '../../../sim/career/content/mine-levels.ts';
import { HIDDEN_PLACES } from '../../../sim/career/content/mine-levels.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { isRare, TITLE_IDS, titleOf } from '../../../sim/career/content/titles.ts';
import type { VillageId } from '../../../sim/career/content/villages.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { neighbourOf } from '../../../sim/career/core/town.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { Live } from '../../parts/live.tsx';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

const GROUPS = [...BOOK_IDS, 'rare'] as const;

function titlesIn(group: (typeof GROUPS)[number]): TitleId[] {
  return TITLE_IDS.filter((title) => (isRare(title) ? 'rare' : titleOf(title).shelf) === group);
}

/** Where a missing title may turn up. */
function whereIs(career: Career, title: TitleId): string {
  const text = booksText.value.catalogue;
  const { source } = titleOf(title);
  const where = whereaboutsOf(title);
  if (where === 'village') return text.inVillage(townNewsText.value.villages[source as VillageId]);
  if (where === 'mine') return text.inMine(HIDDEN_PLACES[source as HiddenPlace]);
  if (where === 'box') return text.inBoxes;
  const resident = source as ResidentId;
  return neighbourOf(career, resident) ? text.fromResident(residentText.value[resident].short) : text.fromNewcomer;
}

/** Wrapped in paper, and gathered by where they may turn up. */
function Missing({ titles }: { titles: readonly TitleId[] }): VNode | null {
  const { career } = usePlay();
  const places = titles.map((title) => whereIs(career, title));
  if (!places.length) return null;
  return (
    <ul class="missing">
      {[...new Set(places)].map((place) => {
        const there = titles.filter((_, index) => places[index] === place);
        return (
          <li key={place}>
            <span>
              {there.map((title) => (
                <UnknownCover key={title} />
              ))}
            </span>
            <Live>{`${place} (${there.length})`}</Live>
          </li>
        );
      })}
    </ul>
  );
}

export function MissingTitles(): VNode | null {
  const text = booksText.value.catalogue;
  const { known, damaged } = usePlay().career.books;
  const isMissing = (title: TitleId): boolean => !known.includes(title) && !damaged.includes(title);
  if (!TITLE_IDS.some(isMissing)) return null;
  return (
    <Panel title={text.missing}>
      {GROUPS.map((group) => {
        const all = titlesIn(group);
        const missing = all.filter(isMissing);
        const name = group === 'rare' ? text.rare : goodsText.value[group].title;
        return (
          <div key={group} class="missing-group" role="group" aria-label={name}>
            <h3>{name}</h3>{' '}
            <span class="help">
              <Live>{text.share(all.length - missing.length, all.length)}</Live>
            </span>
            <Missing titles={missing} />
          </div>
        );
      })}
    </Panel>
  );
}
