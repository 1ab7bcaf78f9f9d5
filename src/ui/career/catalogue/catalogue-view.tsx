import { guestBook } from '../../../sim/career/books/guest-book.ts';
import { TABLE } from '../../../sim/career/content/book-settings.ts';
import { TITLE_IDS, type TitleId } from '../../../sim/career/content/titles.ts';
import { loyalShare } from '../../../sim/career/core/books.ts';
import { cardsSigned } from '../../../sim/career/core/cards.ts';
import { keysOf } from '../../../sim/table.ts';
import { percent } from '../../../text/amounts.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { rewriteAddress, subpath } from '../../router.ts';
import { addressOf, BOOK_PATHS } from '../addresses.ts';
import { GuestNote } from '../books/notes.tsx';
import { Entries } from '../books/picker/entries.tsx';
import { TitleDialog } from '../books/picker/title-dialog.tsx';
import { CoverGrid, TitlePicker } from '../books/picker/title-picker.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Meter, Panel } from '../parts/item.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';
import { MissingTitles } from './missing.tsx';
import { AnasPages } from './pages.tsx';
import { ShowTable } from './show-table.tsx';
import './catalogue.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** The open page outlasts the list, since mending the last rarity is what brings out Ana's page. */
function ToMend(): VNode {
  const { catalogue, detail } = booksText.value;
  const { damaged } = usePlay().career.books;
  const [open, setOpen] = useState<TitleId>();
  return (
    <>
      {damaged.length > 0 && (
        <Panel title={catalogue.rare} help={detail.toMend(damaged.length)}>
          <div class="few-covers">
            <Entries titles={damaged} label={catalogue.tabs.judul} asCovers onOpen={setOpen} />
          </div>
        </Panel>
      )}
      {open && <TitleDialog title={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function Titles(): VNode {
  const { catalogue: text, table: tableName } = booksText.value;
  const play = usePlay();
  const { table, known } = play.career.books;
  const [isShown, show] = useState(false);
  const widens = table.length < TABLE.placesLater ? text.widensAt(TABLE.placesLater, TABLE.laterFromLoyalReaders) : '';
  return (
    <div class="spread catalogue">
      <div class="stack">
        <Panel title={tableName} help={`${text.tableHelp} ${widens}`}>
          <CoverGrid titles={table} />
          <div class="buttons">
            <ActionButton action={{ type: 'arrangeTable' }} onDone={() => play.say(text.arranged)}>
              {text.arrange}
            </ActionButton>
            <Button onClick={() => show(true)}>{text.showTable.open}</Button>
          </div>
        </Panel>
      </div>
      <div class="stack">
        <ToMend />
        <Panel title={text.shelves}>
          <TitlePicker titles={known} startsWithCovers />
        </Panel>
        <MissingTitles />
      </div>
      {isShown && <ShowTable onClose={() => show(false)} />}
    </div>
  );
}

function GuestBook(): VNode {
  const text = booksText.value.catalogue;
  const notes = guestBook(usePlay().career);
  return (
    <Panel title={text.tabs.tamu} help={notes.length ? undefined : text.noNotes}>
      {notes.map((note) => (
        <GuestNote key={`${note.ask} ${note.day}`} note={note} />
      ))}
    </Panel>
  );
}

function Tally({
  label,
  count,
  words,
}: {
  label: string;
  count: number;
  words(count: number, all: number): string;
}): VNode {
  return (
    <div class="tally">
      <strong>
        <Live>{words(count, TITLE_IDS.length)}</Live>
      </strong>
      <Meter label={label} value={count} max={TITLE_IDS.length} />
    </div>
  );
}

export function CatalogueView(): VNode {
  const text = booksText.value.catalogue;
  const { career } = usePlay();
  const { known, loyalReaders } = career.books;
  const tab = keysOf(text.tabs).find((name) => name === subpath.value[1]) ?? 'judul';
  return (
    <div class="stack">
      <div class="card catalogue-head">
        <FocusedHeading>{text.title}</FocusedHeading>
        <Tally label={text.tabs.judul} count={known.length} words={text.count} />
        <Tally label={text.withReaders} count={cardsSigned(career)} words={text.signed} />
        <p class="help">{loyalReaders ? text.loyal(loyalReaders, percent(loyalShare(career))) : text.noLoyal}</p>
      </div>
      <Tabs
        label={text.title}
        names={text.tabs}
        current={tab}
        onChoose={(next) => rewriteAddress(addressOf(...BOOK_PATHS.catalogue, ...(next === 'judul' ? [] : [next])))}
      />
      {tab === 'judul' ? <Titles /> : <div class="reading">{tab === 'tamu' ? <GuestBook /> : <AnasPages />}</div>}
    </div>
  );
}
