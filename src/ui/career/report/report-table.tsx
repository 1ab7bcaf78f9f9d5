import './report-table.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { OTHER_ACCOUNTS } from '../../../sim/career/core/ledger.ts';
import { REPORT, type Report, type ReportLine } from '../../../sim/career/shop/report.ts';
import { stars } from '../../../text/amounts.ts';
import { reportText } from '../../../text/bundles/career/common.ts';
import { grouped, rupiah } from '../../../text/numbers.ts';

const LINES: readonly ReportLine[] = REPORT.flatMap(({ lines }): readonly ReportLine[] => lines);

const UNITS: Readonly<Record<ReportLine['unit'], (value: number) => string>> = {
  people: grouped,
  stars: (rating) => `${stars(rating)} / ${SETTINGS.rating.max}`,
  rupiah,
};

function Row({ line, report }: { line: ReportLine; report: Report }): VNode {
  const text = reportText.value;
  const opened = useSignal(false);
  const value = line.of(report);
  const label = text.lines[line.id];

  function toggle(): void {
    opened.value = !opened.value;
  }

  return (
    <>
      <tr class={`line-${line.id}`} style={{ '--turn': LINES.indexOf(line) }}>
        <th scope="row">
          {line.id === 'other' ? (
            <button type="button" aria-expanded={opened.value} onClick={toggle}>
              {label}
            </button>
          ) : (
            label
          )}
        </th>
        <td class={value < 0 ? 'minus' : undefined}>{UNITS[line.unit](value)}</td>
      </tr>
      {opened.value &&
        OTHER_ACCOUNTS.map((account) => (
          <tr key={account} class="line-item">
            <th scope="row">{text.others[account]}</th>
            <td>{rupiah(report.ledger[account])}</td>
          </tr>
        ))}
    </>
  );
}

export function ReportTable({ report }: { report: Report }): VNode {
  return (
    <div class="report-blocks">
      {REPORT.map(({ id, lines }) => (
        <table key={id} class={`ledger block-${id}`}>
          <caption>{reportText.value.blocks[id]}</caption>
          <tbody>
            {lines.map((line) => (
              <Row key={line.id} line={line} report={report} />
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
