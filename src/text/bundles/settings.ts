import { bundle } from '../bundle.ts';
import * as indonesian from '../id/settings.ts';

export const { settingsText } = bundle(indonesian, import.meta.glob(['../*/settings.ts', '!../id/**']));
