import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { UnknownCover } from '../../../../art/books/cover.tsx';
import { BOOK_IDS } from '../../../../sim/career/content/goods.ts';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { titleOf } from '../../../../sim/career/content/titles.ts';
import type { Trait } from '../../../../sim/career/content/traits.ts';
import { booksText } from '../../../../text/bundles/career/books.ts';
import { goodsText } from '../../../../text/bundles/career/common.ts';
import { traitText } from '../../../../text/bundles/career/finds.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';
import { Button } from '../../../parts/button.tsx';
import { Live } from '../../../parts/live.tsx';
import { usePlay } from '../../play.ts';
import type { Browsing, Choice } from './browsing.ts';
import { Entries } from './entries.tsx';
import { EVERYTHING, find, learntTraits, type Search } from './search.ts';
import './finder.css';

function Toggle({ isOn, onTap, children }: { isOn: boolean; onTap(): void; children: string }): VNode {
  return (
    <button type="button" class="filter" aria-pressed={isOn} onClick={onTap}>
      {children}
    </button>
  );
}

function Filters({
  titles,
  found,
  search,
  onChange,
}: {
  titles: readonly TitleId[];
  found: readonly TitleId[];
  search: Search;
  onChange(change: Partial<Search>): void;
}): VNode {
  const text = pickerText.value;
  const { career } = usePlay();
  // Only those that would leave something to look at.
  const traits = [...new Set([...search.traits, ...learntTraits(career, found)])];
  const lid = useRef<HTMLButtonElement>(null);
  const shelves = BOOK_IDS.filter((id) => titles.some((title) => titleOf(title).shelf === id));
  const [showsTraits, showTraits] = useState(false);

  /** The traits fill a small screen, so they fold away to show what one has found. */
  function toggle(trait: Trait): void {
    const wasOn = search.traits.includes(trait);
    onChange({ traits: wasOn ? search.traits.filter((other) => other !== trait) : [...search.traits, trait] });
    showTraits(false);
    lid.current?.focus();
  }

  return (
    <div class="filters" role="group" aria-label={text.filters}>
      {shelves.length > 1 &&
        shelves.map((id) => (
          <Toggle
            key={id}
            isOn={search.shelf === id}
            onTap={() => onChange({ shelf: search.shelf === id ? undefined : id })}
          >
            {goodsText.value[id].short}
          </Toggle>
        ))}
      <Toggle isOn={search.unsigned} onTap={() => onChange({ unsigned: !search.unsigned })}>
        {text.unsigned}
      </Toggle>
      {learntTraits(career, titles).length > 0 && (
        <button
          ref={lid}
          type="button"
          class="filter"
          aria-expanded={showsTraits}
          onClick={() => showTraits(!showsTraits)}
        >
          {text.traits}
        </button>
      )}
      {(showsTraits ? traits : search.traits).map((trait) => (
        <span key={trait} class="trait">
          <Toggle isOn={search.traits.includes(trait)} onTap={() => toggle(trait)}>
            {traitText.value[trait].name}
          </Toggle>
        </span>
      ))}
    </div>
  );
}

interface Props {
  /** In the order that they were found. */
  titles: readonly TitleId[];
  browsing: Browsing;
  choice?: Choice | undefined;
  /** Above the filters, where it scrolls away. */
  children?: ComponentChildren;
}

/** The search field, the filters, and the titles that they leave. */
export function Finder({ titles, browsing, choice, children }: Props): VNode {
  const text = pickerText.value;
  const { career } = usePlay();
  const field = useRef<HTMLInputElement>(null);
  const results = useRef<HTMLDivElement>(null);
  const search = browsing.search.value;
  const asCovers = browsing.showsCovers.value;
  const found = find(career, [...titles].reverse(), search);

  function change(to: Partial<Search>): void {
    browsing.search.value = { ...browsing.search.peek(), ...to };
  }

  /** A phone's keyboard leaves room for little, so the best match is brought up under the field. */
  function type(typed: string): void {
    change({ typed });
    const list = results.current as HTMLDivElement;
    const scroller = list.parentElement as HTMLElement;
    scroller.scrollTop = typed ? list.offsetTop : 0;
  }

  /** In a page, the field goes to the top, so that what it finds isn't under the keyboard. */
  function makeRoom(): void {
    if (matchMedia('(pointer: coarse)').matches) field.current?.scrollIntoView();
  }

  function showAll(): void {
    change(EVERYTHING);
    results.current?.focus();
  }

  return (
    <div class="finder">
      <form
        class="finder-bar"
        onSubmit={(event) => {
          event.preventDefault();
          results.current?.querySelector('button')?.focus();
        }}
      >
        <input
          ref={field}
          type="search"
          aria-label={text.search}
          placeholder={text.placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={search.typed}
          onFocus={makeRoom}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Toggle
          isOn={asCovers}
          onTap={() => {
            browsing.showsCovers.value = !asCovers;
          }}
        >
          {text.covers}
        </Toggle>
      </form>
      {/* Moving the list puts the phone's keyboard away. */}
      <div class="finder-body" onTouchMove={() => field.current?.blur()}>
        {children}
        <Filters titles={titles} found={found} search={search} onChange={change} />
        <div ref={results} class={search.typed ? 'results typed' : 'results'} tabIndex={-1}>
          <p class="help" role="status">
            <Live>{text.count(found.length, titles.length)}</Live>
          </p>
          {found.length ? (
            <Entries
              titles={found}
              label={booksText.value.catalogue.tabs.judul}
              asCovers={asCovers}
              choice={choice}
              markOf={(title) => !choice && career.books.table.includes(title) && text.onTable}
              onOpen={(title) => {
                browsing.open.value = title;
              }}
            />
          ) : (
            <div class="stack nothing-found">
              <UnknownCover />
              <p class="tale">{text.none}</p>
              {search.typed && <p class="help">{text.tryAWord}</p>}
              {search.traits.length > 0 && <p class="help">{text.onlyLearnt}</p>}
              <Button onClick={showAll}>{text.showAll}</Button>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
