import type { VNode } from 'preact';
import { TOWN } from '../../../sim/career/content/town-settings.ts';
import { townText } from '../../../text/bundles/career/town.ts';

export function Hearts({ hearts }: { hearts: number }): VNode {
  const { max } = TOWN.hearts;
  return (
    <svg
      class="hearts"
      viewBox={`0 0 ${max * 12} 12`}
      role="img"
      aria-label={townText.value.neighbour.hearts(hearts, max)}
    >
      {Array.from({ length: max }, (_, index) => (
        <path
          key={index}
          d={`M${index * 12 + 6} 11c-8-6-4-12 0-7c4-5 8 1 0 7z`}
          fill={index < hearts ? '#b34e28' : 'none'}
          stroke={index < hearts ? '#b34e28' : '#9c8872'}
          stroke-width="0.8"
        />
      ))}
    </svg>
  );
}
