import { signal } from '@preact/signals';
import { type Context, createContext, type VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect } from 'preact/hooks';
import { isAwaitingPicture } from '../../../art/kit/painted/easel.ts';
import { withWords } from '../../../text/bundle.ts';
import { NotLoaded } from '../../shell/on-demand.tsx';
import type { Services } from '../../shell/services.ts';

/** Code and words that the shop can show without. Reading either field subscribes the component. */
export interface LaterPart<Module> {
  /** Undefined until it has come. */
  readonly value: Module | undefined;
  readonly hasFailed: boolean;
  /** Asks for it, unless it is here or on its way. */
  fetch(): void;
}

export function laterPart<Module extends object>(load: () => Promise<Module>): LaterPart<Module> {
  const loaded = signal<Module>();
  const failed = signal(false);
  let request: Promise<void> | undefined;

  async function download(): Promise<void> {
    const module = await withWords(load()).catch(() => undefined);
    // A file that has been emptied imports without an error, and exports nothing.
    if (module && Object.keys(module).length) loaded.value = module;
    else request = undefined;
    failed.value = !request;
  }

  return {
    get value() {
      return loaded.value;
    },
    get hasFailed() {
      return failed.value;
    },
    fetch() {
      request ??= download();
    },
  };
}

/** Fetches it before it is needed, but after the picture, whose painter would have to share the phone with it. */
export function useFetchAhead(part: LaterPart<unknown>): void {
  useEffect(() => isAwaitingPicture.subscribe((isAwaited) => isAwaited || part.fetch()), []);
}

export const UpdatesContext: Context<Services['updates'] | undefined> = createContext<Services['updates'] | undefined>(
  undefined,
);

/** Stands where a part is needed and isn't here yet. */
export function StandIn({ part }: { part: LaterPart<unknown> }): VNode {
  useLayoutEffect(part.fetch, []);
  return <NotLoaded failed={part.hasFailed} updates={useContext(UpdatesContext) as Services['updates']} />;
}
