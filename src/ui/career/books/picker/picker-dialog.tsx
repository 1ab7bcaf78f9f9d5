import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { booksText, titleText } from '../../../../text/bundles/career/books.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';
import { Button } from '../../../parts/button.tsx';
import { Dialog } from '../../../parts/dialog.tsx';
import type { Browsing, Choice } from './browsing.ts';
import { ChoiceButton, Entries } from './entries.tsx';
import { Finder } from './finder.tsx';
import { TitlePage } from './title-page.tsx';
import './picker-dialog.css';

interface Props {
  heading: string;
  class?: string;
  /** What the book is for. It stays in sight. */
  purpose: ComponentChildren;
  /** Above the titles, and scrolls with them. */
  lead?: ComponentChildren;
  titles: readonly TitleId[];
  /** Names the few titles of a list that isn't searched. */
  label?: string;
  isSearched: boolean;
  choice: Choice;
  browsing: Browsing;
  onClose(): void;
  /** Other buttons, under the titles. */
  children: ComponentChildren;
}

/** Coming back from a title's page, the list is where it was left, with the focus on that title. */
function useKeptPlace(open: TitleId | undefined): RefObject<HTMLDivElement | null> {
  const books = useRef<HTMLDivElement>(null);
  const left = useRef<{ title: TitleId; scrolled: number } | undefined>(undefined);
  const scroller = (): Element | null | undefined => books.current?.querySelector('.finder-body, .few-titles');
  // Read now, since the list is gone by the time of any effect.
  if (open && !left.current) left.current = { title: open, scrolled: scroller()?.scrollTop ?? 0 };
  useLayoutEffect(() => {
    if (open || !left.current) return;
    books.current?.querySelector<HTMLElement>(`[data-title="${left.current.title}"]`)?.focus();
    scroller()?.scrollTo(0, left.current.scrolled);
    left.current = undefined;
  }, [open]);
  return books;
}

/** The picker in a dialog. A title's page takes the list's place, and Back or Escape returns from it. */
export function PickerDialog(props: Props): VNode {
  const { heading, purpose, lead, titles, label, isSearched, choice, browsing, onClose, children } = props;
  const open = browsing.open.value;
  const books = useKeptPlace(open);
  const show = (title?: TitleId): void => {
    browsing.open.value = title;
  };
  return (
    // A dialog that Back has closed can't stay, so each step has its own.
    <Dialog
      key={`${open} ${isSearched}`}
      title={open ? titleText.value[open].name : heading}
      class={['picker-dialog', isSearched && 'searched', open && 'at-page', props.class].filter(Boolean).join(' ')}
      onClose={open ? () => show() : onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls where the text is large */}
      <div class="picker-purpose" tabIndex={0}>
        {purpose}
      </div>
      <div ref={books} class="picker-books">
        {open ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          <div class="page-scroll" tabIndex={0}>
            <TitlePage title={open} isNamed />
          </div>
        ) : isSearched ? (
          <Finder titles={titles} browsing={browsing} choice={choice}>
            {lead}
          </Finder>
        ) : (
          <div class="few-titles">
            {lead}
            <Entries
              titles={titles}
              label={label ?? booksText.value.catalogue.tabs.judul}
              asCovers={false}
              choice={choice}
              onOpen={show}
            />
          </div>
        )}
      </div>
      <div class="buttons picker-foot">
        {open ? (
          <>
            <Button onClick={() => show()}>{pickerText.value.back}</Button>
            <ChoiceButton title={open} choice={choice} />
          </>
        ) : (
          children
        )}
      </div>
    </Dialog>
  );
}
