import type { Own } from '../../../sim/career/core/own.ts';
import { shellText } from '../../../text/bundles/front.ts';

/** The career, or a scene's stage as `{ own: stage }`. */
interface Named {
  readonly own: Pick<Own, 'names'>;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name that the player gave, ready to stand in any sentence. One that runs from the right is isolated, or it would
 * carry off the numbers and stops beside it. The marks work on a canvas and in shared text, where `<bdi>` can't.
 */
export function givenName({ own }: Named, what: keyof Own['names']): string | undefined {
  const name = own.names[what] ?? undefined;
  return name && RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function shopNameOf(career: Named): string {
  return givenName(career, 'shop') ?? shellText.value.title;
}
