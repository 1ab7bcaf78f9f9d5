import type { Result } from '../../sim/ten-day/challenge/challenge.ts';
import { percentOfPar, STARS_FROM, starsFor } from '../../sim/ten-day/challenge/stars.ts';
import { challengeText, historyText, reviewText } from '../../text/bundles/coaching.ts';
import { longDate } from '../../text/dates.ts';
import { rupiah } from '../../text/numbers.ts';
import { headedSheet, MIDDLE, type Pen, paint, postcard, setType, token, write } from '../parts/postcard.ts';
import type { Picture } from '../parts/share.tsx';

const SPINES = ['#c4603a', '#3f726e', '#e9ae3c', '#86506e', '#6f9a56', '#3f5682'];
const SHELF = { x: 140, y: 830, books: 20, pitch: 40 };

function stars(pen: Pen, won: number): void {
  for (const at of STARS_FROM.keys()) {
    const star = `M${MIDDLE + (at - 1) * 170} 258l23 47 52 8-38 36 9 52-46-25-46 25 9-52-38-36 52-8z`;
    paint(pen, star, at < won ? '#e9ae3c' : token('line'));
  }
}

/** A shelf that the coach's profit would fill. */
function shelf(pen: Pen, percent: number): void {
  for (let at = 0; at < SHELF.books; at++) {
    const height = 96 + ((at * 37) % 5) * 8;
    const x = SHELF.x + at * SHELF.pitch + 2;
    const isEarned = (at + 1) * 100 <= percent * SHELF.books;
    paint(pen, `M${x} ${SHELF.y}v${-height}h36v${height}z`, (isEarned && SPINES[at % SPINES.length]) || token('sand'));
    paint(pen, `M${x + 7} ${SHELF.y - 18}h22v4h-22zm0 ${32 - height}h22v4h-22z`, token('card'));
  }
  paint(pen, `M${SHELF.x - 20} ${SHELF.y}h${SHELF.books * SHELF.pitch + 40}v16H${SHELF.x - 20}z`, '#c58f58');
}

/** Like the text that goes with it, it tells nothing of the days' events or the moves. */
export function resultPicture({ date, profit }: Result, par: number, streak: number): Promise<Picture> {
  const text = challengeText.value;
  const percent = percentOfPar(profit, par);
  const heading = historyText.value.challenge(longDate(date));
  const standing = [text.share.ofCoach(percent), ...(streak > 1 ? [text.streakOf(streak)] : [])].join(' · ');
  return postcard({ heading, farewell: text.share.dare, summary: `${rupiah(profit)} · ${standing}` }, (pen) => {
    headedSheet(pen, heading);
    stars(pen, starsFor(profit, par));
    setType(pen, 36, 'sans', 'taupe');
    write(pen, reviewText.value.trueProfit, 490);
    setType(pen, 136, 'serif', 'ink');
    write(pen, rupiah(profit), 625);
    shelf(pen, percent);
    setType(pen, 36, 'sans', 'ink');
    write(pen, standing, 902);
  });
}
