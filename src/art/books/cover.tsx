import type { ComponentChildren, VNode } from 'preact';
import type { TitleId } from '../../sim/career/content/titles.ts';
import { box, line, shape, times } from '../kit/shapes.tsx';
import { type Binding, BOARDS } from './bindings.ts';
import type { Length, Placed } from './designs/design.ts';
import { COVERS } from './designs/index.ts';
import { cream, moss, oak, paper, shade, shine, slate, straw, teak } from './paints.ts';

interface Props {
  title: TitleId;
  /** It has a reader, and so its card shows. */
  isSigned?: boolean | undefined;
}

/** A title's cover. It is decoration: name the book beside it. */
export function Cover(props: Props): VNode {
  return framed(<CoverArt {...props} />);
}

/** The cover for use inside a scene: 60 by 84 from the origin, standing on y = 84. */
export function CoverArt({ title, isSigned }: Props): VNode {
  const { binding, design } = COVERS[title];
  const [length, [field, accent, land], backdrops, ...motifs] = design;
  const cover = book(length, binding, [
    box(-25, -39, 50, 78, field),
    backdrops.map((backdrop) => backdrop(accent, land)),
    motifs.map(place),
    binding.trim(land),
  ]);
  return (
    <>
      {cover}
      {isSigned && signedCard()}
    </>
  );
}

/** Tucked into a corner, clear of the picture by which a reader may remember the book. */
function signedCard(): VNode {
  return (
    <g transform="translate(50 76)rotate(-8)scale(.85)" stroke-linecap="round" stroke-linejoin="round">
      {box(-10.5, -8.5, 21, 17, moss, 3)}
      {box(-9, -7, 18, 14, paper, 2)}
      {line('M-5 0l3.5 3.5L5-3.5', moss, 2.6)}
    </g>
  );
}

/** A book still in its wrapping, which gives away nothing of the title. */
export function UnknownCover(): VNode {
  return framed(
    <g stroke-linecap="round" stroke-linejoin="round">
      {box(1, 3, 58, 81, straw, 2)}
      {shape('M1 5l15 12h28L59 5v-2H1M1 82l15-12h28l15 12v2H1', shine)}
      {line('M30 4v79M2 42h56M30 42c-18-20-22 4 0 0 22 4 18-20 0 0l-9 13m9-13 10 12', teak, 1.4)}
    </g>,
  );
}

function framed(art: VNode): VNode {
  return (
    <svg class="cover" viewBox="0 0 60 84" aria-hidden="true">
      {art}
    </svg>
  );
}

function place([motif, x, y, scale, colour]: Placed): VNode {
  return <g transform={`translate(${x} ${y})scale(${scale} ${Math.abs(scale)})`}>{motif(colour)}</g>;
}

function book(length: Length, { spine, pages }: Binding, picture: ComponentChildren): VNode {
  const [x, y, width, depth] = BOARDS[length];
  const height = 84 - y;
  // A booklet has no depth, and staples on a fold where the others have a spine.
  const fold = depth ? 5 : 3.5;
  /** The top and fore edges of one leaf, so far behind the front board. */
  const edge = (back: number): string => `M${x + back + 1} ${y - back}h${width - 1}v${height - 1}`;
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {depth
        ? [
            shape(`M0 ${y}l${depth} ${-depth}h${width}v${height}L${width} 84z`, pages),
            line(times(depth / 3, (i) => edge(i * 2.5 + 1.5)).join(''), oak, 0.5),
            line(`M1 ${y}L${edge(depth - 0.7).slice(1)}L${width} 83.3`, spine, 1.4),
          ]
        : shape(`M${x} ${y}l${width - 3}-4v4`, straw)}
      {box(x, y, fold + 1, height, spine)}
      {/* An inner svg crops the picture, where a clip path would need an id. */}
      <svg
        x={x + fold}
        y={y}
        width={width - fold}
        height={height}
        viewBox="-25 -39 50 78"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {picture}
      </svg>
      {line(`M${x} ${y}h${width}V83.7H${x}`, shade, 0.6)}
      {depth
        ? line(`M1 ${y + 7}h3m-3 3h3M1 74h3m-3 3h3`, cream, 0.9)
        : [line('M7 21v10m0 30v10', slate, 2.8), line('M7 21v10m0 30v10', paper, 1.4)]}
    </g>
  );
}
