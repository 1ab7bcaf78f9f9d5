// Writes the coach's table again from the rules: `npm run outlooks`.
import { writeFileSync } from 'node:fs';
import { type Outlook, THE_END } from '../../src/sim/ten-day/coach/outlook.ts';
import { DAYS } from '../../src/sim/ten-day/settings.ts';
import { outlookBefore } from './induction.ts';

const outlooks: Record<number, Outlook> = {};
// No choice leads to the morning of day 1, so it needs no outlook.
for (let day = DAYS; day > 1; day--) outlooks[day] = outlookBefore(outlooks[day + 1] ?? THE_END);

writeFileSync(
  'src/sim/ten-day/coach/outlooks.ts',
  `// Made from the rules by \`npm run outlooks\`. Don't edit it.
import type { Outlook } from './outlook.ts';

/** By day. */
export const OUTLOOKS: Readonly<Record<number, Outlook>> = ${JSON.stringify(outlooks)};
`,
);
