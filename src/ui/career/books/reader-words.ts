import { type LaterPart, laterPart } from './later-part.tsx';
import type * as readers from './readers.ts';

/** What readers say and write, for screens that mustn't wait for it. */
export const readerWords: LaterPart<typeof readers> = laterPart(() => import('./readers.ts'));
