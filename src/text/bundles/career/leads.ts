import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/leads.ts';

export const { leadText } = bundle(indonesian, import.meta.glob(['../../*/career/leads.ts', '!../../id/**']));
