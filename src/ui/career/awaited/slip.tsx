import './slip.css';
import type { ComponentChildren, VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import type { Looks } from '../../../art/people/looks.ts';
import { awaitedText } from '../../../text/bundles/career/awaited.ts';
import { Live } from '../../parts/live.tsx';

interface Props {
  /** What follows the board's address, to lead straight to this slip. */
  id?: string;
  looks: Looks;
  who: string;
  /** What sort of order it is, or where it comes from. */
  from: string;
  /** Left out by those who will wait for ever. */
  due?: string | false;
  /** In their own words. */
  says?: string | undefined;
  /** What is to be handed over, or how far that has got. */
  state?: string | false | undefined;
  lack?: string | false | undefined;
  /** Nothing is left for the owner to do. */
  isSettled?: boolean;
  below?: ComponentChildren;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** One person's order, as a slip of paper pinned up. */
export function Slip({ id, looks, who, from, due, says, state, lack, isSettled, below, children }: Props): VNode {
  const when = due ? <b>{due}</b> : awaitedText.value.noHurry;
  return (
    <div class={isSettled ? 'slip settled' : 'slip'} data-slip={id} role="group" aria-label={who}>
      <div class="slip-head">
        <Portrait looks={looks} mood={isSettled ? 'glad' : 'content'} size={52} />
        <p>
          <strong>{who}</strong>{' '}
          <small>
            {from}
            {!isSettled && <> · {when}</>}
          </small>
        </p>
      </div>
      {says && (
        <blockquote>
          <Live>{says}</Live>
        </blockquote>
      )}
      <div class="slip-foot">
        <p aria-live="polite">
          <Live>{state || ''}</Live>{' '}
          <em>
            <Live>{lack || ''}</Live>
          </em>{' '}
          {below}
        </p>
        <div class="slip-buttons">{children}</div>
      </div>
    </div>
  );
}
