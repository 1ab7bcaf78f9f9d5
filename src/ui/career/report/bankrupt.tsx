import type { VNode } from 'preact';
import { careerText } from '../../../text/career/career.ts';
import { reportText } from '../../../text/career/report.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { usePlay } from '../play.ts';
import { goTo } from '../view-address.ts';
import { PastChart } from './past-chart.tsx';

function leave(): void {
  location.hash = '/klasik';
}

export function Bankrupt(): VNode {
  const text = reportText.bankrupt;
  const { day, balance, past } = usePlay().career;
  return (
    <div class="card stack sheet bankrupt">
      <FocusedHeading>{text.title}</FocusedHeading>
      <p class="help">{text.detail}</p>
      <table class="ledger">
        <caption>{reportText.blocks.result}</caption>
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
      <PastChart past={past} />
      <div class="buttons">
        <Button look="accent" onClick={() => goTo('menu')}>
          {careerText.menu.title}
        </Button>
        <Button onClick={leave}>{text.leave}</Button>
      </div>
    </div>
  );
}
