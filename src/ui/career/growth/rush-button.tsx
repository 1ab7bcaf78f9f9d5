import type { VNode } from 'preact';
import type { Career } from '../../../sim/career/career.ts';
import { demandFor } from '../../../sim/career/shop/forecast.ts';
import { stockOf } from '../../../sim/career/shop/shelf.ts';
import { growthText } from '../../../text/career/growth.ts';
import { goodsText } from '../../../text/career/shop.ts';
import { Button } from '../../parts/button.tsx';
import { type Question, usePlay } from '../play.ts';

function rushQuestion(career: Career): Question {
  const text = growthText.staff;
  const short = career.shelves.filter(
    (shelf) => stockOf(shelf) < Math.floor(demandFor(career, shelf, career.today.minute)),
  );
  const warning = short.length ? text.rushShort(short.map(({ id }) => goodsText[id].short).join(', ')) : '';
  return { title: text.askRush, detail: `${text.rushDetail} ${warning}`, confirm: text.confirmRush };
}

export function RushButton(): VNode {
  const play = usePlay();
  return (
    <Button onClick={() => play.attempt({ type: 'rush' }, rushQuestion(play.career))}>{growthText.staff.rush}</Button>
  );
}
