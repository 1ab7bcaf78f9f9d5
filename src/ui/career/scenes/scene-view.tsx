import type { FunctionComponent } from 'preact';
import { whyNot } from '../../../sim/career/actions.ts';
import type { Career } from '../../../sim/career/core/career.ts';
import { SCENE_IDS, SCENES, type SceneId } from '../../../sim/career/scenes/all.ts';
import { tableOf } from '../../../sim/table.ts';
import type { Path } from '../../router.ts';
import type { Services } from '../../shell/services.ts';
import { scenePath } from '../addresses.ts';
import { onDemandView } from '../on-demand-view.tsx';
import type { Telling } from './telling.ts';

const FAMILIES = import.meta.glob<Telling>('./families/*.tsx', { import: 'telling' });

export function tellingOf(id: SceneId): Promise<Telling> {
  return (FAMILIES[`./families/${SCENES[id].family}.tsx`] as () => Promise<Telling>)();
}

const VIEWS = tableOf(SCENE_IDS, (id) =>
  onDemandView(async () => {
    const [{ ScenePage }, telling] = await Promise.all([import('./scene-page.tsx'), tellingOf(id)]);
    return () => <ScenePage id={id} telling={telling} />;
  }),
);

/** The scene at an address, if it has been begun or can be. */
export function sceneViewAt(career: Career, [first, second]: Path): FunctionComponent<Services> | undefined {
  const scene = SCENE_IDS.find((id) => scenePath(id).join() === [first, second].join());
  return scene && (career.scenes[scene] || !whyNot(career, { type: 'beginScene', scene })) ? VIEWS[scene] : undefined;
}
