import './item.css';
import type { ComponentChildren, Ref, VNode } from 'preact';
import { Live } from '../../parts/live.tsx';

/** A titled card of items. */
export function Panel({
  title,
  help,
  children,
}: {
  title: string;
  help?: string | undefined;
  children?: ComponentChildren;
}): VNode {
  return (
    <section class="card panel" aria-label={title}>
      <h2>
        <Live>{title}</Live>
      </h2>
      {help && (
        <p class="help">
          <Live>{help}</Live>
        </p>
      )}
      {children}
    </section>
  );
}

interface Props {
  title: string;
  /** What it is, or what it will change. */
  detail?: string | undefined;
  warning?: string | undefined;
  /** Beside the title. */
  mark?: ComponentChildren;
  picture?: ComponentChildren;
  below?: ComponentChildren;
  itemRef?: Ref<HTMLDivElement>;
  /** What can be done with it. */
  children?: ComponentChildren;
}

/** One thing that can be bought, made or chosen. */
export function Item({ title, detail, warning, mark, picture, below, itemRef, children }: Props): VNode {
  return (
    <div ref={itemRef} class="item" role="group" aria-label={title}>
      {picture && <div class="item-picture">{picture}</div>}
      <div class="item-about">
        <strong>
          <Live>{title}</Live>
        </strong>{' '}
        {mark}
        {detail && (
          <p class="help">
            <Live>{detail}</Live>
          </p>
        )}
        {below}
        {warning && (
          <p class="error">
            <Live>{warning}</Live>
          </p>
        )}
      </div>
      {children && <div class="item-actions">{children}</div>}
    </div>
  );
}

export function Done({ children }: { children: string }): VNode {
  return (
    <span class="done">
      <Live>{children}</Live>
    </span>
  );
}

export function Meter({ label, value, max }: { label: string; value: number; max: number }): VNode {
  return <progress class="meter" aria-label={label} value={Math.max(0, value)} max={max} />;
}
