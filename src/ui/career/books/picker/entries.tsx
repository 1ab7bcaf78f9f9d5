import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { isSigned } from '../../../../sim/career/core/cards.ts';
import { Live } from '../../../parts/live.tsx';
import { usePlay } from '../../play.ts';
import { LearntTraits } from '../book.tsx';
import type { Choice } from './browsing.ts';
import './entries.css';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Cover } from '../../../../art/books/cover.tsx';
import { booksText, titleText } from '../../../../text/bundles/career/books.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';

/** A screenful. The others are drawn as they come near, since each cover is some thirty shapes. */
const DRAWN_AT_ONCE = 12;

function NearCover({ title, hasReader, isFirst }: { title: TitleId; hasReader: boolean; isFirst: boolean }): VNode {
  const place = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(isFirst);
  useLayoutEffect(() => {
    const element = place.current as HTMLSpanElement;
    if (isNear) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.some((one) => one.isIntersecting)), {
      root: element.closest('dialog .finder-body'),
      rootMargin: '400px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [isNear]);
  const cover = useMemo(() => <Cover title={title} isSigned={hasReader} />, [title, hasReader]);
  return (
    <span ref={place} class="cover-place">
      {(isNear || isFirst) && cover}
    </span>
  );
}

/** The only control that acts on a title. A tap anywhere else just looks at it. */
export function ChoiceButton({ title, choice }: { title: TitleId; choice: Choice }): VNode {
  const id = useId();
  const lack = choice.whyNot?.(title);
  const remark = lack ?? choice.warning?.(title);
  const isChosen = choice.chosen?.includes(title);
  const verb = isChosen ? pickerText.value.chosen : choice.verb;
  return (
    <div class="entry-choice">
      {remark && (
        <em id={id} class="book-mark">
          {remark}
        </em>
      )}
      <button
        type="button"
        class={isChosen ? 'button green' : 'button ghost'}
        aria-label={`${verb} ${titleText.value[title].name}`}
        aria-pressed={isChosen}
        aria-disabled={!!lack}
        aria-describedby={remark && id}
        onClick={() => lack || choice.onChoose(title)}
      >
        <Live>{verb}</Live>
      </button>
    </div>
  );
}

interface Props {
  titles: readonly TitleId[];
  label: string;
  asCovers: boolean;
  choice?: Choice | undefined;
  /** A word or two under a title's name. */
  markOf?: ((title: TitleId) => string | false | undefined) | undefined;
  onOpen(title: TitleId): void;
}

function Entry({
  title,
  isFirst,
  asCovers,
  choice,
  markOf,
  onOpen,
}: Props & { title: TitleId; isFirst: boolean }): VNode {
  const id = useId();
  const { name, author, blurb } = titleText.value[title];
  const hasReader = isSigned(usePlay().career, title);
  const isChosen = choice?.chosen?.includes(title);
  const mark = (asCovers && (isChosen ? pickerText.value.chosen : choice?.whyNot?.(title))) || markOf?.(title);
  return (
    <li class={isChosen ? 'title-entry chosen' : 'title-entry'}>
      <button
        type="button"
        class="entry-look"
        data-title={title}
        aria-label={pickerText.value.look(name)}
        aria-describedby={asCovers ? id : `${id}-by ${id}`}
        onClick={() => onOpen(title)}
      >
        <NearCover title={title} hasReader={hasReader} isFirst={isFirst} />
        <span class="book-words">
          <span class="entry-name">
            <strong>{name}</strong>{' '}
            {!asCovers && (
              <span id={`${id}-by`} class="help">
                {author}
              </span>
            )}
          </span>{' '}
          <span id={id}>
            {hasReader && <span class="unseen">{booksText.value.signed} </span>}
            {mark && <em class="book-mark">{mark} </em>}
            {!asCovers && <span class="blurb">{blurb} </span>}
            {!asCovers && <LearntTraits title={title} />}
          </span>
        </span>
      </button>
      {choice && !asCovers && <ChoiceButton title={title} choice={choice} />}
    </li>
  );
}

/** Titles with their blurbs, or their covers alone. */
export function Entries(props: Props): VNode {
  return (
    <ul class={props.asCovers ? 'covers' : 'title-list'} aria-label={props.label}>
      {props.titles.map((title, index) => (
        <Entry key={title} {...props} title={title} isFirst={index < DRAWN_AT_ONCE} />
      ))}
    </ul>
  );
}
