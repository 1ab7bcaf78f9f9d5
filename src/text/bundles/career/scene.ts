import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/scene.ts';

export const { sceneText } = bundle(indonesian, import.meta.glob(['../../*/career/scene.ts', '!../../id/**']));
