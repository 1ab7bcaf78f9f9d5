import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Cover, UnknownCover } from '../../../art/books/cover.tsx';
import { BOOK_IDS } from '../../../sim/career/content/goods.ts';
import type { HiddenPlace } from '../../../sim/career/content/mine-levels.ts';
import { HIDDEN_PLACES } from '../../../sim/career/content/mine-levels.ts';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import { RESIDENTS } from '../../../sim/career/content/residents.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { isRare, TITLE_IDS, titleOf } from '../../../sim/career/content/titles.ts';
import type { VillageId } from '../../../sim/career/content/villages.ts';
import { VILLAGES } from '../../../sim/career/content/villages.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { neighbourOf } from '../../../sim/career/core/town.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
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
  if (source in VILLAGES) return text.inVillage(townNewsText.value.villages[source as VillageId]);
  if (source in HIDDEN_PLACES) return text.inMine(HIDDEN_PLACES[source as HiddenPlace]);
  if (!(source in RESIDENTS)) return text.inBoxes;
  const resident = source as ResidentId;
  return neighbourOf(career, resident) ? text.fromResident(residentText.value[resident].short) : text.fromNewcomer;
}

/** Wrapped in paper, and gathered by where they may turn up. */
function Missing({ titles }: { titles: readonly TitleId[] }): VNode | null {
  const text = booksText.value.catalogue;
  const { career } = usePlay();
  const places = titles.map((title) => whereIs(career, title));
  if (!places.length) return null;
  return (
    <ul class="missing" aria-label={text.missing}>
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

interface Props {
  onChoose(title: TitleId): void;
}

export function CoverButton({ title, mark, onChoose }: Props & { title: TitleId; mark?: string | false }): VNode {
  // There are 120, and each is some thirty shapes.
  const cover = useMemo(() => <Cover title={title} />, [title]);
  return (
    <button type="button" class="cover-button" onClick={() => onChoose(title)}>
      {cover}
      <span>{titleText.value[title].name}</span> {mark && <em class="book-mark">{mark}</em>}
    </button>
  );
}

export function CatalogueShelves({ onChoose }: Props): VNode {
  const text = booksText.value.catalogue;
  const { career } = usePlay();
  const { known, damaged, table } = career.books;
  return (
    <>
      {GROUPS.map((group) => {
        const all = titlesIn(group);
        const found = [...known, ...damaged].filter((title) => all.includes(title)).reverse();
        const name = group === 'rare' ? text.rare : goodsText.value[group].title;
        return (
          <Panel key={group} title={name} help={text.share(found.length, all.length)}>
            <div class="cover-grid">
              {found.map((title) => (
                <CoverButton
                  key={title}
                  title={title}
                  mark={damaged.includes(title) ? text.damaged : table.includes(title) && text.onTable}
                  onChoose={onChoose}
                />
              ))}
            </div>
            <Missing titles={all.filter((title) => !found.includes(title))} />
          </Panel>
        );
      })}
    </>
  );
}
