import type { VNode } from 'preact';

/**
 * Text that changes. Page translation swaps text nodes for its own, so an update to the old node
 * would never show; keyed by its text, the whole element is replaced instead.
 */
export function Live({ children }: { children: string | number }): VNode {
  return <span key={children}>{children}</span>;
}
