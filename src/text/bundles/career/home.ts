import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/home.ts';

export const { homeText } = bundle(indonesian, import.meta.glob(['../../*/career/home.ts', '!../../id/**']));
