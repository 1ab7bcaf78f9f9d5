import { bundle } from '../bundle.ts';
import * as indonesian from '../id/sound.ts';

export const { soundText } = bundle(indonesian, import.meta.glob(['../*/sound.ts', '!../id/**']));
