import { bundle } from '../../bundle.ts';
import * as indonesian from '../../id/career/villagers.ts';

export const { villagerText } = bundle(indonesian, import.meta.glob(['../../*/career/villagers.ts', '!../../id/**']));
