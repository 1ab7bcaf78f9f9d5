import type { ComponentChildren, VNode } from 'preact';
import { Live } from '../../parts/live.tsx';

/** A regular column of the paper, under its rubric. */
export function Column({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section aria-label={title}>
      <h3 class="rubric">
        <Live>{title}</Live>
      </h3>
      {children}
    </section>
  );
}
