import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusInPlace } from '../parts/focus-in-place.ts';
import { Live } from '../parts/live.tsx';
import { Footer } from './footer.tsx';
import { goUp } from './go-back.ts';

interface Props {
  title: string;
  intro?: string;
  /** Opposite the title: a badge, or the way back. */
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

/** One address within a page. Key it by that address: like a page, it starts at its top when it appears. */
export function Subpage({ title, intro, corner, children }: Props): VNode {
  const top = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    focusInPlace(top.current);
    scrollTo(0, 0);
  }, []);

  return (
    <>
      <header class="masthead subpage-head" ref={top} tabIndex={-1}>
        <div>
          <h1>{title}</h1>
          {intro && (
            <p>
              <Live>{intro}</Live>
            </p>
          )}
        </div>
        {corner}
      </header>
      <main class="subpage">{children}</main>
      <Footer />
    </>
  );
}

/** Why an address has nothing to show, and where to go instead. */
export function DeadEnd({ title, help, to, label }: Record<'title' | 'help' | 'to' | 'label', string>): VNode {
  return (
    <section class="card stack dead-end">
      <h2>{title}</h2>
      <p class="help">{help}</p>
      <a class="button accent" href={to} onClick={goUp}>
        {label}
      </a>
    </section>
  );
}
