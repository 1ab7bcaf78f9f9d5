import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/awaited.ts';

export const { awaitedText } = bundle(indonesian, import.meta.glob(['../../*/career/awaited.ts', '!../../id/**']));
