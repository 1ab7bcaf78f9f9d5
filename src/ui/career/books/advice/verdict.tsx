import type { VNode } from 'preact';
import { Cover } from '../../../../art/books/cover.tsx';
import { askOf, STEPS } from '../../../../sim/career/content/asks.ts';
import { TITLE_IDS } from '../../../../sim/career/content/titles.ts';
import type { Trait } from '../../../../sim/career/content/traits.ts';
import type { Wants } from '../../../../sim/career/content/wants.ts';
import { cardsSigned } from '../../../../sim/career/core/cards.ts';
import type { Advised } from '../../../../sim/career/core/happening.ts';
import { traitText } from '../../../../text/bundles/career/finds.ts';
import { conversationText, residentRequestText } from '../../../../text/bundles/career/readers.ts';
import { Button } from '../../../parts/button.tsx';
import { Dialog } from '../../../parts/dialog.tsx';
import { usePlay } from '../../play.ts';
import { Book, BookCover, Chips, Quote } from '../book.tsx';
import { LibraryCard } from '../picker/library-card.tsx';
import { readerOf } from '../readers.ts';
import { replyTo, whatCameOf } from './verdict-words.ts';

/** One who wants a particular title wants no traits. */
function Wanted({ label, wants: { all = [], any = [], none = [] } }: { label: string; wants: Wants }): VNode | null {
  const text = conversationText.value.verdict;
  const nameOf = (trait: Trait): string => traitText.value[trait].name;
  const names = [...all.map(nameOf), text.either(any.map(nameOf)), ...none.map(nameOf).map(text.without)].filter(
    Boolean,
  );
  if (!names.length) return null;
  return (
    <p class="help wanted">
      <span aria-hidden="true">{label} </span>
      <Chips label={label} names={names} />
    </p>
  );
}

/** What a resident gives, once the last of their three requests is met. */
function Gift({ ask, gains }: Advised): VNode | null {
  const asked = askOf(ask);
  if (!asked.resident || asked.step < STEPS.length - 1) return null;
  return (
    <>
      <p class="tale">{residentRequestText.value[asked.resident].gift}</p>
      {gains
        .flatMap(({ titles = [] }) => titles)
        .map((title) => (
          <Book key={title} title={title} mark={conversationText.value.verdict.gift} />
        ))}
    </>
  );
}

export function Verdict({ advised, onClose }: { advised: Advised; onClose(): void }): VNode {
  const text = conversationText.value.verdict;
  const { ask, outcome, title, wouldFit, signed } = advised;
  const { career } = usePlay();
  const { wants, slipped } = askOf(ask);
  const heading = outcome === 'promised' && title ? text.soldOut : text.outcomes[outcome];
  return (
    <Dialog title={heading} class={`verdict verdict-${outcome}`} onClose={onClose}>
      <Quote reader={readerOf(ask)} mood={outcome === 'fit' ? 'glad' : 'content'}>
        {replyTo(career, advised)}
      </Quote>
      {outcome === 'fit' && title && (
        <div class="handed-over">
          {signed ? <Cover title={title} isSigned /> : <BookCover title={title} />}
          {signed && <LibraryCard title={title} />}
        </div>
      )}
      {signed && <p class="first-reader">{text.signed(cardsSigned(career), TITLE_IDS.length)}</p>}
      <div>
        <p class="verdict-gains">{whatCameOf(career, advised)}</p>
        <Wanted label={text.wanted} wants={wants} />
        {slipped && <Wanted label={text.slipped} wants={slipped} />}
      </div>
      {outcome === 'fit' && <Gift {...advised} />}
      {wouldFit && <Book title={wouldFit} mark={text.wouldFit} />}
      {(outcome === 'near' || outcome === 'miss') && !wouldFit && <p class="tip">{text.noneFitted}</p>}
      <Button look="accent" onClick={onClose}>
        {text.done}
      </Button>
    </Dialog>
  );
}
