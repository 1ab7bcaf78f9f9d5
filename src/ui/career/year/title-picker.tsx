import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { BOOK_IDS, type BookId } from '../../../sim/career/content/goods.ts';
import { type TitleId, titleOf } from '../../../sim/career/content/titles.ts';
import { tableOf } from '../../../sim/table.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { readingText } from '../../../text/bundles/career/year-pages.ts';
import { Book } from '../books/book.tsx';
import { Tabs } from '../parts/tabs.tsx';

interface Props {
  readonly titles: readonly TitleId[];
  readonly chosen: readonly TitleId[];
  onPick(title: TitleId): void;
}

/** For choosing several: titles with their blurbs, a shelf at a time. */
export function TitlePicker({ titles, chosen, onPick }: Props): VNode {
  const shelf = useSignal<BookId>('novel');
  return (
    <>
      <Tabs
        label={readingText.value.shelves}
        names={tableOf(BOOK_IDS, (id) => goodsText.value[id].short)}
        current={shelf.value}
        onChoose={(id) => {
          shelf.value = id;
        }}
      />
      {titles
        .filter((title) => titleOf(title).shelf === shelf.value)
        .map((title) => (
          <button
            key={title}
            type="button"
            class="pickable"
            aria-pressed={chosen.includes(title)}
            onClick={() => onPick(title)}
          >
            <Book title={title} />
          </button>
        ))}
    </>
  );
}
