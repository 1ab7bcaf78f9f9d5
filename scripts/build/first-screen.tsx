import { renderToString } from 'preact-render-to-string';
import { createEngine } from '../../src/engine/engine.ts';
import { createUpdates } from '../../src/pwa/updates.ts';
import { App } from '../../src/ui/app.tsx';

/** The app as it first renders in a browser: day 1, with the database yet to answer. */
export function firstScreen(): string {
  const never = (): Promise<never> => new Promise(() => {});
  const engine = createEngine({
    database: { read: never, change: never },
    tabs: { tell() {}, listen() {} },
    newSeed: () => 0,
  });
  return renderToString(<App engine={engine} updates={createUpdates(engine.saveAll)} />);
}
