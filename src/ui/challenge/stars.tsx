import type { VNode } from 'preact';
import { STARS_FROM } from '../../sim/ten-day/challenge/stars.ts';
import { reviewText } from '../../text/bundles/coaching.ts';

/** Plain characters, which need no emoji font and survive any chat app. */
export function starsInText(count: number): string {
  return '★'.repeat(count).padEnd(STARS_FROM.length, '☆');
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span key={count} class="stars" role="img" aria-label={reviewText.value.stars(count, STARS_FROM.length)}>
      {starsInText(count)}
    </span>
  );
}
