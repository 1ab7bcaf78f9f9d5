import type { Engine } from '../../engine/engine.ts';
import { hasAnySave, readPreferences } from '../../engine/preferences.ts';
import { isFramed, isIphoneOrIpad } from '../../pwa/device.ts';
import { isInstalled } from '../../pwa/installed.ts';

/** Where a browser may drop saves, or keeps them apart, the player hears of it outside the settings too. */
export type StorageAdvice = 'framed' | 'backUp' | 'bringSave';

async function adviceFor(engine: Engine): Promise<StorageAdvice | undefined> {
  if (isFramed()) return 'framed';
  if (!isIphoneOrIpad()) return undefined;
  // Asked at launch, so that a first visit is left in peace.
  if (!(await hasAnySave(engine.database))) return isInstalled() ? 'bringSave' : undefined;
  return (await navigator.storage?.persisted?.()) ? undefined : 'backUp';
}

export async function findStorageAdvice(engine: Engine): Promise<StorageAdvice | undefined> {
  const advice = await adviceFor(engine).catch(() => undefined);
  return advice && !(await readPreferences(engine.database, [`heard:${advice}`]))[0] ? advice : undefined;
}
