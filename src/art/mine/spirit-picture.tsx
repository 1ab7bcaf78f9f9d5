import type { VNode } from 'preact';
import type { Spirit } from '../../sim/career/content/mine-levels.ts';
import type { Style } from '../../sim/career/content/styles.ts';
import { icon } from '../kit/icon.tsx';
import { PAINT } from '../kit/palette.ts';
import { type Art, at, dot, line, mirrored, shape } from '../kit/shapes.tsx';
import { styled } from '../people/cast.ts';
import { Head } from '../people/head.tsx';
import { type Accessory, type Hair, type Looks, OWNER_LOOKS } from '../people/looks.ts';

const PALE = '#e6f6f4';

const MINERS: Readonly<Record<Spirit, readonly [Hair, ...Accessory[]]>> = {
  karto: ['short', 'moustache', 'hardHat'],
  ijah: ['bun', 'flower', 'neckerchief'],
  sastro: ['short', 'peci', 'beard'],
  lim: ['parted', 'glasses', 'neckerchief'],
};

interface SpiritProps {
  readonly id: Spirit;
  readonly styles: readonly Style[];
}

/** From the middle of its head, with its tail 36 below. */
export function ghost({ id, styles }: SpiritProps): Art {
  const [hair, ...accessories] = MINERS[id];
  const looks: Looks = { ...OWNER_LOOKS, skin: PALE, hair, hairColour: '#8fb4c8', accent: PAINT.rose, accessories };
  return [
    dot(0, 8, 27, '#c8f4ff14'),
    dot(0, 6, 21, '#c8f4ff1c'),
    shape('M-8 8q-6 10-4 22 3-4 6 1 3-5 6 1 8 6 17-2-7-1-6-9Q11 13 8 8z', '#cfeaeedd'),
    mirrored(line('M8 13l6 6', PALE, 4)),
    at(0, 0, <Head looks={styled(looks, styles)} mood={styles.length ? 'glad' : 'content'} />),
  ];
}

export function SpiritPicture(props: SpiritProps): VNode {
  return icon([dot(0, 0, 24, PAINT.indigo), at(0, -4.5, ghost(props), 0.8)]);
}
