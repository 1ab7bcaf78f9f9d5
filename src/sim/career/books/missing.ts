import { best } from '../../table.ts';
import { HIDDEN_PLACES } from '../content/mine-levels.ts';
import { RESIDENTS } from '../content/residents.ts';
import { TITLE_IDS, type TitleId, titleOf } from '../content/titles.ts';
import { VILLAGES } from '../content/villages.ts';
import { knows } from '../core/books.ts';
import type { Career } from '../core/career.ts';

export type Whereabouts = 'box' | 'village' | 'resident' | 'mine';

export function whereaboutsOf(title: TitleId): Whereabouts {
  const { source } = titleOf(title);
  if (source in VILLAGES) return 'village';
  if (source in HIDDEN_PLACES) return 'mine';
  return source in RESIDENTS ? 'resident' : 'box';
}

/** A rarity that only needs mending, or else wherever the most titles still are. Undefined once all are known. */
export function whereToLook(career: Career): Whereabouts | 'damaged' | undefined {
  if (career.books.damaged.length) return 'damaged';
  const places = TITLE_IDS.filter((title) => !knows(career, title)).map(whereaboutsOf);
  return best(places, (place) => places.filter((other) => other === place).length);
}
