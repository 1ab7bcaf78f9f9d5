import { bundle } from '../bundle.ts';
import * as indonesian from '../id/share.ts';

export const { sharingText } = bundle(indonesian, import.meta.glob(['../*/share.ts', '!../id/**']));
