import { bundle } from '../bundle.ts';
import * as indonesian from '../id/result.ts';

export const { resultText } = bundle(indonesian, import.meta.glob(['../*/result.ts', '!../id/**']));
