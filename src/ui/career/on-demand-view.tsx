import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Loaded, loadInto, NotLoaded, type PageLoader } from '../shell/on-demand.tsx';
import type { Services } from '../shell/services.ts';

/** A view whose code, pictures, styles and words are fetched when it is first opened. */
export function onDemandView(load: PageLoader): FunctionComponent<Services> {
  // Outlives the component, so that a second visit is drawn at once.
  const view = signal<Loaded>();

  return function OnDemandView(services) {
    useLayoutEffect(() => loadInto(view, load, services.updates), []);
    const View = view.value;
    if (typeof View === 'function') return <View {...services} />;
    return <NotLoaded failed={!!View} updates={services.updates} />;
  };
}
