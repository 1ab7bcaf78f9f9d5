import type { Happened } from '../play.ts';
import './advice.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CareerAction } from '../../../sim/career/actions.ts';
import { BOOK_IDS } from '../../../sim/career/content/goods.ts';
import { TITLE_IDS, type TitleId, titleOf } from '../../../sim/career/content/titles.ts';
import { tableOf } from '../../../sim/table.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { careerText, goodsText } from '../../../text/bundles/career/common.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';
import { Book } from './book.tsx';

/** More than this, and they are shown a shelf at a time. */
const AT_ONCE = 12;

interface Props {
  /** Of the dialog. */
  heading: string;
  /** What the book is for. */
  help: string;
  titles: readonly TitleId[];
  actionFor(title: TitleId): CareerAction;
  onDone?(happened: Happened, title: TitleId): void;
  children: ComponentChildren;
}

function Titles({
  heading,
  help,
  titles,
  onClose,
}: Pick<Props, 'heading' | 'help' | 'titles'> & { onClose(title?: TitleId): void }): VNode {
  const shelves =
    titles.length > AT_ONCE ? BOOK_IDS.filter((id) => titles.some((title) => titleOf(title).shelf === id)) : [];
  const [shelf, setShelf] = useState(shelves[0]);
  const names = tableOf(BOOK_IDS, (id) => goodsText.value[id].short);
  return (
    <Dialog title={heading} class="advice" onClose={() => onClose()}>
      <p class="tale">{help}</p>
      {shelves.length > 1 && (
        <Tabs
          label={booksText.value.catalogue.title}
          names={names}
          tabs={shelves}
          current={shelf}
          onChoose={(to) => setShelf(to)}
        />
      )}
      <div key={shelf} class="advice-books">
        {titles
          .filter((title) => !shelf || titleOf(title).shelf === shelf)
          .map((title) => (
            <button key={title} type="button" onClick={() => onClose(title)}>
              <Book title={title} />
            </button>
          ))}
      </div>
      <Button onClick={() => onClose()}>{careerText.value.cancel}</Button>
    </Dialog>
  );
}

/** A button for an action that is done with a book, which it lets the player choose by cover and blurb. */
export function ChooseTitle({ heading, help, titles, actionFor, onDone, children }: Props): VNode {
  const play = usePlay();
  const [isOpen, setOpen] = useState(false);

  async function close(title?: TitleId): Promise<void> {
    setOpen(false);
    const happened = title && (await play.attempt(actionFor(title)));
    if (happened) onDone?.(happened, title);
  }

  return (
    <>
      {/* With no title to offer, any other lets the rule say so. */}
      <ActionButton action={actionFor(titles[0] ?? (TITLE_IDS[0] as TitleId))} instead={() => setOpen(true)}>
        {children}
      </ActionButton>
      {isOpen && <Titles heading={heading} help={help} titles={titles} onClose={close} />}
    </>
  );
}
