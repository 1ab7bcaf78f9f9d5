import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/quests.ts';

export const { questText } = bundle(indonesian, import.meta.glob(['../../*/career/quests.ts', '!../../id/**']));
