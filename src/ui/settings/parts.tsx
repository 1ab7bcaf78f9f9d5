import type { ComponentChildren, VNode } from 'preact';
import { Live } from '../parts/live.tsx';

export interface Message {
  readonly text: string;
  readonly failed?: boolean;
}

export type Fact = readonly [name: string, value: string];

export function Card({ title, help, children }: { title: string; help?: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        {help && <p class="help">{help}</p>}
      </div>
      {children}
    </section>
  );
}

/** What came of the player's last request. */
export function Said({ message }: { message: Message | undefined }): VNode {
  return (
    <div class="said" aria-live="polite">
      {message && (
        <p key={message.text} class={message.failed ? 'error' : undefined}>
          {message.text}
        </p>
      )}
    </div>
  );
}

export function Facts({ facts }: { facts: readonly Fact[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Live>{value}</Live>
          </dd>
        </div>
      ))}
    </dl>
  );
}
