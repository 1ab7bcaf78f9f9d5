import type { ComponentChildren, VNode } from 'preact';

export function Notice({ message, children }: { message: string; children: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <p>{message}</p>
      <div class="buttons">{children}</div>
    </div>
  );
}
