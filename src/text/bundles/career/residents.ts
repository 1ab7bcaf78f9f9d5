import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/residents.ts';

export const { residentText } = bundle(indonesian, import.meta.glob(['../../*/career/residents.ts', '!../../id/**']));
