import { titleHas } from '../../../sim/career/content/titles.ts';
import type { NightNews } from '../../../sim/career/core/overnight.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';

/** A villager who sends a book back says why, as a customer would. */
export function newsOfParcel({ villager, title, fault, price }: Extract<NightNews, { kind: 'parcel' }>): string {
  const { overnight: text, villagers } = townNewsText.value;
  const { name } = titleText.value[title];
  if (!fault) return text.parcel(villagers[villager], name, price);
  const { unwanted, lacking } = traitText.value[fault];
  return text.returned(villagers[villager], name, (titleHas(title, fault) ? unwanted : lacking)[1]);
}
