import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/mine.ts';

export const { mineText } = bundle(indonesian, import.meta.glob(['../../*/career/mine.ts', '!../../id/**']));
