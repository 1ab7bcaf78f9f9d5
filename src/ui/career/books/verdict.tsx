import type { VNode } from 'preact';
import { Cover } from '../../../art/books/cover.tsx';
import { cycle } from '../../../art/kit/palette.ts';
import { judgeFor } from '../../../sim/career/books/match.ts';
import type { AskId } from '../../../sim/career/content/asks.ts';
import { askOf, STEPS } from '../../../sim/career/content/asks.ts';
import { titlesFrom } from '../../../sim/career/content/titles.ts';
import type { Trait } from '../../../sim/career/content/traits.ts';
import type { Advised } from '../../../sim/career/core/happening.ts';
import { booksText, residentRequestText, traitText } from '../../../text/bundles/career/books.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { describeGains } from '../gains.ts';
import { usePlay } from '../play.ts';
import { Book, Chips, Quote } from './book.tsx';
import { readerOf } from './readers.ts';

/** The reader always says why. Where there are several ways to say it, the day chooses. */
function replyTo({ ask, outcome, title }: Advised, turn: number): string {
  const text = booksText.value.advice;
  if (!title) return outcome === 'promised' ? cycle(text.promised, turn) : text.overlooked;
  const judged = judgeFor(ask, title);
  return 'trait' in judged ? cycle(traitText.value[judged.trait][judged.fault], turn) : readerOf(ask).thanks;
}

function gainsFrom({ ask, outcome, title, price, tip, gains: won }: Advised): string {
  const text = booksText.value.advice;
  const gains = {
    fit: text.fitGains(price, tip),
    near: text.nearGains(price),
    miss: text.missGains,
    promised: title ? text.soldOutGains : text.promisedGains,
  }[outcome];
  const comesAgain = askOf(ask).resident && (outcome === 'near' || outcome === 'miss');
  return `${gains} ${comesAgain ? text.comesAgain : describeGains(...won)}`;
}

function Wanted({ ask }: { ask: AskId }): VNode {
  const text = booksText.value.advice;
  const { all = [], none = [] } = askOf(ask).wants;
  const nameOf = (trait: Trait): string => traitText.value[trait].name;
  const names = [...all.map(nameOf), ...none.map(nameOf).map(text.without)];
  return (
    <p class="help wanted">
      <span aria-hidden="true">{text.wanted} </span>
      <Chips label={text.wanted} names={names} />
    </p>
  );
}

/** What a resident gives, once the last of their three requests is met. */
function Gift({ ask }: { ask: AskId }): VNode | null {
  const asked = askOf(ask);
  if (!asked.resident || asked.step < STEPS.length - 1) return null;
  return (
    <>
      <p class="tale">{residentRequestText.value[asked.resident].gift}</p>
      {titlesFrom(asked.resident).map((title) => (
        <Book key={title} title={title} mark={booksText.value.advice.gift} />
      ))}
    </>
  );
}

export function Verdict({ advised, onClose }: { advised: Advised; onClose(): void }): VNode {
  const text = booksText.value.advice;
  const { ask, outcome, title, wouldFit } = advised;
  const { day, today } = usePlay().career;
  return (
    <Dialog title={text.outcomes[outcome]} class={`verdict verdict-${outcome}`} onClose={onClose}>
      {outcome === 'fit' && title && (
        <div class="handed-over">
          <Cover title={title} />
        </div>
      )}
      <Quote reader={readerOf(ask)} mood={outcome === 'fit' ? 'glad' : 'content'}>
        {replyTo(advised, day + today.asked.indexOf(ask))}
      </Quote>
      <Wanted ask={ask} />
      <p class="verdict-gains">{gainsFrom(advised)}</p>
      {outcome === 'fit' && <Gift ask={ask} />}
      {wouldFit && <Book title={wouldFit} mark={text.wouldFit} />}
      {(outcome === 'near' || outcome === 'miss') && !wouldFit && <p class="tip">{text.noneFitted}</p>}
      <Button look="accent" onClick={onClose}>
        {text.done}
      </Button>
    </Dialog>
  );
}
