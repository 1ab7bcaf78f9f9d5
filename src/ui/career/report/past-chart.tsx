import './past-chart.css';
import type { VNode } from 'preact';
import { SETTINGS } from '../../../sim/career/content/settings.ts';
import type { PastDay } from '../../../sim/career/shop/past.ts';
import { careerText, reportText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';

const PLOT = { left: 6, right: 334, top: 18, bottom: 104 };
const OPENING: PastDay = { day: 0, balance: SETTINGS.startingBalance, rating: SETTINGS.rating.start };

export function PastChart({ past }: { past: readonly PastDay[] }): VNode {
  const points = [OPENING, ...past];
  const last = points[points.length - 1] as PastDay;
  const balances = points.map(({ balance }) => balance);
  const [low, high] = [Math.min(0, ...balances), Math.max(...balances)];

  const x = (day: number): number => PLOT.left + ((PLOT.right - PLOT.left) * day) / Math.max(1, last.day);
  const y = (share: number): number => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
  const ofBalance = (balance: number): number => y((balance - low) / (high - low));
  const ofRating = (rating: number): number => y(rating / SETTINGS.rating.max);
  const balanceLine = points.map(({ day, balance }) => `${x(day)},${ofBalance(balance)}`).join(' ');
  const ratingLine = points.map(({ day, rating }) => `${x(day)},${ofRating(rating)}`).join(' ');

  return (
    <figure class="past">
      <figcaption>
        <span class="key-balance">{reportText.value.lines.balance}</span>{' '}
        <span class="key-rating">{reportText.value.lines.rating}</span>
      </figcaption>
      <svg
        viewBox="0 0 340 122"
        role="img"
        aria-label={reportText.value.chart.summary(1, last.day, last.balance, last.rating)}
      >
        <path
          d={`M${PLOT.left} ${PLOT.top}H${PLOT.right}M${PLOT.left} ${ofBalance(0)}H${PLOT.right}`}
          stroke="#e7d9c3"
        />
        <polygon
          points={`${PLOT.left},${ofBalance(0)} ${balanceLine} ${PLOT.right},${ofBalance(0)}`}
          fill="#b34e281f"
        />
        <polyline class="key-balance" points={balanceLine} />
        <polyline class="key-rating" points={ratingLine} />
        <circle cx={PLOT.right} cy={ofBalance(last.balance)} r="3.5" fill="#b34e28" />
        <circle cx={PLOT.right} cy={ofRating(last.rating)} r="3" fill="#2f6b47" />
        <text x={PLOT.left} y="12">
          {rupiah(high)}
        </text>
        <text x={PLOT.left} y="119">
          {reportText.value.chart.opening}
        </text>
        <g text-anchor="end">
          <text x={PLOT.right} y="12">{`${reportText.value.lines.rating} ${SETTINGS.rating.max}`}</text>
          <text x={PLOT.right} y="119">
            {careerText.value.day(last.day)}
          </text>
        </g>
      </svg>
    </figure>
  );
}
