import type { VNode } from 'preact';
import { demandFor } from '../../../sim/career/shop/forecast.ts';
import { stockOf } from '../../../sim/career/shop/shelf.ts';
import { growthText } from '../../../text/career/growth.ts';
import { goodsText } from '../../../text/career/shop.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { usePlay } from '../play.ts';

export function RushButton(): VNode {
  const text = growthText.staff;
  const { career } = usePlay();
  const short = career.shelves.filter(
    (shelf) => stockOf(shelf) < Math.floor(demandFor(career, shelf, career.today.minute)),
  );
  const warning = short.length ? text.rushShort(short.map(({ id }) => goodsText[id].title).join(', ')) : '';
  return (
    <ActionButton
      look="ghost"
      action={{ type: 'rush' }}
      question={{ title: text.askRush, detail: `${text.rushDetail} ${warning}`, confirm: text.confirmRush }}
    >
      {text.rush}
    </ActionButton>
  );
}
