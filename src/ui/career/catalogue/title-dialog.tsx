import type { VNode } from 'preact';
import { Cover } from '../../../art/books/cover.tsx';
import { energyToRead } from '../../../sim/career/books/study.ts';
import { MENDING } from '../../../sim/career/content/book-settings.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { isRare, titleOf } from '../../../sim/career/content/titles.ts';
import { knows } from '../../../sim/career/core/books.ts';
import { anaText, booksText, titleText, traitText } from '../../../text/bundles/career/books.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Chips } from '../books/book.tsx';
import { describeCost } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { AnasPage } from './pages.tsx';

function Swap({ title, onDone }: { title: TitleId; onDone(): void }): VNode {
  const text = booksText.value.detail;
  const play = usePlay();
  const { table } = play.career.books;
  if (table.includes(title)) return <Done>{text.isOnTable}</Done>;
  return (
    <div role="group" aria-label={text.swap}>
      <p class="help">{text.swap}</p>
      <div class="cover-row">
        {table.map((other, place) => (
          <button
            key={other}
            type="button"
            aria-label={text.swapFor(titleText.value[other].name)}
            onClick={async () => (await play.act({ type: 'putOnTable', title, place })) && onDone()}
          >
            <Cover title={other} />
          </button>
        ))}
      </div>
    </div>
  );
}

function Traits({ title }: { title: TitleId }): VNode {
  const text = booksText.value.detail;
  const names = titleOf(title).traits.map((trait) => traitText.value[trait].name);
  const { career } = usePlay();
  if (career.books.learnt.includes(title)) return <Chips label={booksText.value.traits} names={names} />;
  return (
    <>
      <p class="help">{text.unlearnt}</p>
      <ActionButton look="ghost" action={{ type: 'read', title }}>
        {text.read(energyToRead(career))}
      </ActionButton>
    </>
  );
}

export function TitleDialog({ title, onClose }: { title: TitleId; onClose(): void }): VNode {
  const text = booksText.value;
  const { name, author, blurb } = titleText.value[title];
  const isKnown = knows(usePlay().career, title);
  return (
    <Dialog title={name} class="title-dialog" onClose={onClose}>
      <div class="book-card">
        <Cover title={title} />
        <div class="book-words">
          <p class="help">
            {text.by(author)} · {goodsText.value[titleOf(title).shelf].short}
          </p>
          <p>{blurb}</p>
        </div>
      </div>
      <div class="stack" aria-live="polite">
        {isKnown && isRare(title) && <AnasPage caption={text.detail.page}>{anaText.value.pages[title]}</AnasPage>}
        {isKnown ? (
          <Traits title={title} />
        ) : (
          <ActionButton look="green" action={{ type: 'mend', title }}>
            {text.detail.mend(describeCost(MENDING))}
          </ActionButton>
        )}
      </div>
      {isKnown && <Swap title={title} onDone={onClose} />}
      <Button onClick={onClose}>{text.detail.close}</Button>
    </Dialog>
  );
}
