import './hud.css';
import type { VNode } from 'preact';
import { HOUR, SETTINGS } from '../../sim/career/content/settings.ts';
import { clockMinute } from '../../sim/career/core/today.ts';
import { billsTonight } from '../../sim/career/shop/bills.ts';
import { stars, timeOfDay } from '../../text/amounts.ts';
import { careerText } from '../../text/bundles/career/common.ts';
import { shortRupiah } from '../../text/short-rupiah.ts';
import { Live } from '../parts/live.tsx';
import { subpath } from '../router.ts';
import { addressOf } from './addresses.ts';
import { usePlay } from './play.ts';
import { NowPlaying } from './sound/gramophone.tsx';
import { SoundButton } from './sound/sound-button.tsx';

const RING_COLOURS = ['#ab2f27', '#ab2f27', '#d08a2c', '#8c9a3c', '#2f6b47', '#2f6b47'];

export function clockAt(minute: number): string {
  return timeOfDay(SETTINGS.openingHour * HOUR + minute);
}

function RatingRing({ rating }: { rating: number }): VNode {
  return (
    <div class="ring" role="img" aria-label={careerText.value.rating(rating)}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" stroke="#e7d9c3" />
        <circle
          cx="20"
          cy="20"
          r="17"
          stroke={RING_COLOURS[Math.floor(rating)]}
          pathLength={SETTINGS.rating.max}
          stroke-dasharray={`${rating} ${SETTINGS.rating.max}`}
        />
      </svg>
      <Live>{stars(rating)}</Live>
    </div>
  );
}

export function Hud(): VNode {
  const text = careerText.value;
  const { career } = usePlay();

  return (
    <header class="hud">
      <a class="menu-link" href={addressOf('menu')} aria-current={subpath.value[0] === 'menu' ? 'page' : undefined}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" />
        </svg>
        <span class="unseen">{text.menu.link}</span>
      </a>
      <div class="hud-left">
        <h1>{text.title}</h1>
        <NowPlaying />
      </div>
      <div class="hud-right">
        <SoundButton />
        <RatingRing rating={career.rating} />
        <div>
          <p class={career.balance < 0 ? 'balance owing' : 'balance'} role="group" aria-label={text.balance}>
            <Live>{shortRupiah(career.balance)}</Live>
          </p>
          <p>
            <Live>{text.day(career.day)}</Live> · <time translate={false}>{clockAt(clockMinute(career.today))}</time>
          </p>
          <p class="help">
            <Live>{career.today.closed ? text.billsCharged : text.bills(shortRupiah(billsTonight(career)))}</Live>
          </p>
        </div>
      </div>
    </header>
  );
}
