import type { VNode } from 'preact';
import { costOfSuggested, isStandingOfferOpen, suggestStandingOrder } from '../../../sim/career/shop/restock.ts';
import type { Suggestion } from '../../../sim/career/shop/suggestion.ts';
import { booksText } from '../../../text/bundles/career/books.ts';
import { goodsText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function OrderAll({ suggestions }: { suggestions: readonly Suggestion[] }): VNode {
  const text = booksText.value.chores;
  const play = usePlay();
  const cost = costOfSuggested(suggestions);
  return (
    <button
      type="button"
      class={`button ghost order-all ${suggestions.some(({ urged }) => urged) ? 'urged' : ''}`}
      aria-label={text.orderAllLabel(cost)}
      aria-disabled={!cost}
      onClick={() => play.attempt({ type: 'orderSuggested' })}
    >
      {text.orderAll}{' '}
      <small>
        <Live>{rupiah(cost)}</Live>
      </small>
    </button>
  );
}

export function StandingOffer(): VNode | null {
  const text = booksText.value.chores.standing;
  const play = usePlay();
  const { career } = play;
  if (!isStandingOfferOpen(career)) return null;
  const counts = career.shelves.map(
    (shelf) => `${goodsText.value[shelf.id].short} ${suggestStandingOrder(career, shelf)}`,
  );
  return (
    <Panel title={text.title} help={text.detail(counts.join(', '))}>
      <div class="buttons">
        <Button onClick={() => play.act({ type: 'answerStandingOffer', accepted: false })}>{text.decline}</Button>
        <ActionButton
          look="green"
          action={{ type: 'answerStandingOffer', accepted: true }}
          onDone={() => play.say(text.done)}
        >
          {text.accept}
        </ActionButton>
      </div>
    </Panel>
  );
}
