import type { AdviceAction } from '../../../../sim/career/books/advice.ts';
import { kindTaughtBy } from '../../../../sim/career/books/strangers.ts';
import { isInStock, talkWith } from '../../../../sim/career/books/talk.ts';
import type { AskId } from '../../../../sim/career/content/asks.ts';
import { askOf } from '../../../../sim/career/content/asks.ts';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import type { Advised } from '../../../../sim/career/core/happening.ts';
import { Button } from '../../../parts/button.tsx';
import { usePlay } from '../../play.ts';
import { BookCover, Quote } from '../book.tsx';
import { useBrowsing } from '../picker/browsing.ts';
import { PickerDialog } from '../picker/picker-dialog.tsx';
import '../picker/picker-dialog.css';
import './advice.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { booksText, titleText } from '../../../../text/bundles/career/books.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';
import { conversationText } from '../../../../text/bundles/career/readers.ts';
import { readerOf } from '../readers.ts';
import { Verdict } from './verdict.tsx';

export interface ConversationProps {
  ask: AskId;
  onClose(wasAnswered: boolean): void;
}

function YouSay({ children }: { children: string }): VNode {
  return (
    <p class="you-say">
      <span class="unseen">{conversationText.value.you}: </span>
      {children}
    </p>
  );
}

/** What has been said so far. */
function Said({ ask, yours }: { ask: AskId; yours: string | false }): VNode {
  const reader = readerOf(ask);
  const { question } = talkWith(usePlay().career, ask);
  const asked = question === null ? undefined : reader.questions?.[question];
  const replies = useRef<HTMLDivElement>(null);
  const isFirst = useRef(true);
  // The button that was pressed has gone, and what it brought is the next thing to read.
  useLayoutEffect(() => {
    if (!isFirst.current) replies.current?.focus();
    isFirst.current = false;
  }, [question, yours]);
  return (
    <>
      <Quote reader={reader}>{reader.ask}</Quote>
      <div ref={replies} tabIndex={-1}>
        {asked && <YouSay>{asked.question}</YouSay>}
        {asked && (
          <p class="they-say">
            <span class="unseen">{reader.name}: </span>
            <q>{asked.answer}</q>
          </p>
        )}
        {yours && <YouSay>{yours}</YouSay>}
      </div>
    </>
  );
}

/** What a request that takes thought allows, besides offering a book. */
function Openings({
  ask,
  onAct,
  onOpen,
}: {
  ask: AskId;
  onAct(action: AdviceAction): void;
  onOpen(title: TitleId): void;
}): VNode {
  const text = conversationText.value;
  const { questions } = readerOf(ask);
  const { loved } = askOf(ask);
  const { career } = usePlay();
  return (
    <>
      {loved && (
        <button type="button" class="loved" data-title={loved} onClick={() => onOpen(loved)}>
          <BookCover title={loved} />
          {text.openLoved(titleText.value[loved].name)}
        </button>
      )}
      {questions && talkWith(career, ask).question === null && (
        <div class="questions" role="group" aria-label={text.askOne}>
          <p class="help" aria-hidden="true">
            {text.askOne}
          </p>
          {questions.map(({ question: words }, question) => (
            <button key={words} type="button" onClick={() => onAct({ type: 'askQuestion', ask, question })}>
              {words}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function Conversation({ ask, onClose }: ConversationProps): VNode {
  const text = conversationText.value;
  const play = usePlay();
  const { career } = play;
  const [advised, setAdvised] = useState<Advised>();
  const [isSearching, setSearching] = useState(false);
  const [wish] = useState(() => career.books.wishList.find((one) => one.ask === ask));
  const taught = kindTaughtBy(ask);
  // The first who half remembers a book remembers its cover.
  const browsing = useBrowsing(taught === 'halfRemembered');
  const { shortlist, question } = talkWith(career, ask);
  const isNarrowed = shortlist.length > 0;
  const lesson = !wish && !isNarrowed && !isSearching && question === null && taught;

  async function act(action: AdviceAction): Promise<void> {
    const outcome = await play.game.act(action);
    if (outcome.ok) {
      const result = outcome.happened.find((one): one is Advised => one.kind === 'advised');
      if (result) setAdvised(result);
      else if (action.type === 'promiseToLook') setSearching(false);
    } else if (outcome.reason !== 'answered') onClose(false);
  }

  if (advised) return <Verdict advised={advised} onClose={() => onClose(true)} />;
  const fetched = wish ? (wish.title ? text.putBy : text.returning) : text.narrowed;
  const stepBack = (): void => (isSearching ? setSearching(false) : onClose(false));
  return (
    <PickerDialog
      heading={isSearching ? text.search : booksText.value.advice.title}
      class="conversation"
      purpose={<Said ask={ask} yours={isNarrowed && !isSearching && fetched} />}
      lead={
        <>
          {lesson && <p class="lesson-line">{text.lessons[lesson]}</p>}
          <Openings
            ask={ask}
            onAct={act}
            onOpen={(title) => {
              browsing.open.value = title;
            }}
          />
          {!isSearching && !isNarrowed && (
            <p class="list-name" aria-hidden="true">
              {booksText.value.table}
            </p>
          )}
        </>
      }
      titles={isSearching ? career.books.known : isNarrowed ? shortlist : career.books.table}
      label={isNarrowed ? text.shortlist : booksText.value.table}
      isSearched={isSearching}
      choice={{
        verb: text.offer,
        warning: (title) => (isInStock(career, title) ? undefined : text.soldOut),
        onChoose: (title) => act({ type: 'recommend', ask, title }),
      }}
      browsing={browsing}
      onClose={stepBack}
    >
      <Button onClick={stepBack}>{isSearching ? pickerText.value.back : text.later}</Button>
      {!isNarrowed && (
        <Button onClick={() => act({ type: 'promiseToLook', ask })}>
          {text.promise} <small>{text.promiseHelp}</small>
        </Button>
      )}
      {!isSearching && (
        <Button look="dark" onClick={() => setSearching(true)}>
          {text.search}
        </Button>
      )}
    </PickerDialog>
  );
}
