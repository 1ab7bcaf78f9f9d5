import type { Opening } from '../../sim/career/growth/openings.ts';
import { goodsText, growthText } from '../../text/bundles/career/common.ts';

function nameOf(opening: Opening): string {
  const text = growthText.value;
  switch (opening.kind) {
    case 'place':
      return text.places[opening.id];
    case 'section':
      return goodsText.value[opening.id].title;
    case 'piece':
      return text.furniture.names[opening.id];
    case 'campaign':
      return text.marketing.names[opening.id];
    case 'cashier':
      return text.cashierNumber(opening.number);
    case 'tier':
      return text.tierNumber(opening.number);
    case 'priceTier':
      return text.priceTierNumber(opening.number);
  }
}

export function nameOpenings(openings: readonly Opening[]): string {
  return openings.map(nameOf).join(', ');
}
