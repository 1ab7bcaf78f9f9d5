// Turns the kit's SVG into plain data, which can be sent to another thread.
import type { VNode } from 'preact';
import type { Art } from '../shapes.tsx';
import type { Attributes, Shape } from './paintable.ts';

type Props = Attributes & { readonly children?: Art };

function addTo(shapes: Shape[], art: Art): Shape[] {
  if (Array.isArray(art)) {
    for (const part of art) addTo(shapes, part);
  } else if (art && typeof art === 'object') {
    const { type, props } = art as VNode<Props>;
    if (typeof type === 'function') return addTo(shapes, (type as (props: Props) => Art)(props));
    if (type === 'text') shapes.push([type, props]);
    else {
      const { children, ...attributes } = props;
      shapes.push([type, attributes, addTo([], children)]);
    }
  }
  return shapes;
}

/** Call it while a component renders, because art that has a gradient calls `useId`. */
export function trace(art: Art): Shape[] {
  return addTo([], art);
}
