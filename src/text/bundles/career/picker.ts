import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/picker.ts';

export const { pickerText } = bundle(indonesian, import.meta.glob(['../../*/career/picker.ts', '!../../id/**']));
