import type { AdviceAction } from '../../../sim/career/books/advice.ts';
import { isInStock, talkWith } from '../../../sim/career/books/talk.ts';
import { isWished } from '../../../sim/career/books/wish-list.ts';
import type { AskId } from '../../../sim/career/content/asks.ts';
import type { Advised } from '../../../sim/career/core/happening.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { usePlay } from '../play.ts';
import { Book, Quote } from './book.tsx';
import { readerOf } from './readers.ts';
import { Verdict } from './verdict.tsx';
import './advice.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';

interface Props {
  ask: AskId;
  onClose(wasAnswered: boolean): void;
}

function Choices({ ask, onAnswer }: { ask: AskId; onAnswer(action: AdviceAction): void }): VNode {
  const text = booksText.value.advice;
  const { career } = usePlay();
  const { shortlist } = talkWith(career, ask);
  return (
    <div class="advice-books" role="group" aria-label={booksText.value.table}>
      {(shortlist.length ? shortlist : career.books.table).map((title) => (
        <button
          key={title}
          type="button"
          aria-label={text.offer(titleText.value[title].name)}
          aria-describedby={`blurb-${title}`}
          onClick={() => onAnswer({ type: 'recommend', ask, title })}
        >
          <Book title={title} id={`blurb-${title}`} mark={!isInStock(career, title) && text.soldOut} />
        </button>
      ))}
    </div>
  );
}

/** A reader's request and the table's books, and then what came of the answer. */
export function AdviceDialog({ ask, onClose }: Props): VNode {
  const text = booksText.value.advice;
  const play = usePlay();
  const [advised, setAdvised] = useState<Advised>();
  const [isReturning] = useState(() => isWished(play.career, ask));
  const reader = readerOf(ask);

  async function answer(action: AdviceAction): Promise<void> {
    const outcome = await play.game.act(action);
    const result = outcome.ok ? outcome.happened.find((one): one is Advised => one.kind === 'advised') : undefined;
    if (result) setAdvised(result);
    else if (!outcome.ok) onClose(false);
  }

  if (advised) return <Verdict advised={advised} onClose={() => onClose(true)} />;
  return (
    <Dialog title={text.title} class="advice" onClose={() => onClose(false)}>
      <Quote reader={reader}>{reader.ask}</Quote>
      {isReturning && <p class="help">{text.returning}</p>}
      <Choices ask={ask} onAnswer={answer} />
      <div class="buttons">
        <Button onClick={() => onClose(false)}>{text.later}</Button>
        <Button look="dark" onClick={() => answer({ type: 'promiseToLook', ask })}>
          {text.promise} <small>{text.promiseHelp}</small>
        </Button>
      </div>
    </Dialog>
  );
}
