import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/town.ts';

export const { townText } = bundle(indonesian, import.meta.glob(['../../*/career/town.ts', '!../../id/**']));
