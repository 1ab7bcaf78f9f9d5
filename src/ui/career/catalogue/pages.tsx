import type { VNode } from 'preact';
import { HIDDEN_PLACES } from '../../../sim/career/content/mine-levels.ts';
import { isRare, titlesFrom } from '../../../sim/career/content/titles.ts';
import { pagesFound } from '../../../sim/career/core/books.ts';
import { keysOf } from '../../../sim/table.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { anaText } from '../../../text/bundles/career/finds.ts';
import { AnasPage } from '../books/book.tsx';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function AnasPages(): VNode {
  const text = booksText.value.catalogue;
  const { pages, together } = anaText.value;
  const { career } = usePlay();
  const found = pagesFound(career);
  const easing = career.mine.depth < HIDDEN_PLACES.bunker ? text.pagesEase : '';
  const isJoined = titlesFrom('box').every((title) => !isRare(title) || found.includes(title));
  return (
    <Panel
      title={text.tabs.ana}
      help={found.length ? `${text.pages(found.length, keysOf(pages).length)} ${easing}` : text.noPages}
    >
      {isJoined && <AnasPage caption={text.together}>{together}</AnasPage>}
      {found.map((title) => (
        <AnasPage key={title} caption={titleText.value[title].name}>
          {pages[title]}
        </AnasPage>
      ))}
    </Panel>
  );
}
