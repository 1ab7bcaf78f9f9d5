import type { VNode } from 'preact';
import type { Art } from './shapes.tsx';

/** A 48 px picture of whatever lies within 24 of the origin. It is decoration: name it beside it. */
export function icon(art: Art): VNode {
  return (
    <svg
      viewBox="-24 -24 48 48"
      width={48}
      height={48}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {art}
    </svg>
  );
}

/** A picture with nothing to tap, as wide as its container. It is decoration: say beside it what it shows. */
export function illustration(viewBox: string, art: Art): VNode {
  return (
    <svg
      viewBox={viewBox}
      width="100%"
      text-anchor="middle"
      font-family="Georgia, serif"
      font-weight="700"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {art}
    </svg>
  );
}
