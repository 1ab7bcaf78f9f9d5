import './bankrupt.css';
import type { VNode } from 'preact';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { careerText, reportText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { navigate } from '../../router.ts';
import { goTo } from '../addresses.ts';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { usePlay } from '../play.ts';
import { ShopPicture } from '../shop/shop-picture.tsx';

function leave(): void {
  navigate('#/klasik');
}

export function Bankrupt(): VNode {
  const text = reportText.value.bankrupt;
  const { day, balance } = usePlay().career;
  return (
    <div class="card stack sheet bankrupt">
      <ShopPicture deserted hour={SETTINGS.stoppingHour} event="rain" helpers={[]} marketing={0} />
      <FocusedHeading>{text.title}</FocusedHeading>
      <p class="help">{text.detail}</p>
      <table class="ledger">
        <caption>{reportText.value.blocks.result}</caption>
        <tbody>
          <tr>
            <th scope="row">{text.daysOpen}</th>
            <td>{day}</td>
          </tr>
          <tr class="line-balance">
            <th scope="row">{text.finalBalance}</th>
            <td class="minus">{rupiah(balance)}</td>
          </tr>
        </tbody>
      </table>
      <div class="buttons">
        <Button look="accent" onClick={() => goTo('menu')}>
          {careerText.value.menu.title}
        </Button>
        <Button onClick={leave}>{text.leave}</Button>
      </div>
    </div>
  );
}
