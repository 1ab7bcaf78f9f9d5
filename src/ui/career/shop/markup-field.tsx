import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

import { SETTINGS } from '../../../sim/career/content/settings.ts';
import { priceOf, type Shelf } from '../../../sim/career/core/shelf.ts';
import { feltMarkup, onTradingDay } from '../../../sim/career/core/trade.ts';
import { addOnChance, buyChance } from '../../../sim/career/shop/odds.ts';
import { goodsText, shopText } from '../../../text/bundles/career/common.ts';
import { SettingField } from '../parts/setting-field.tsx';
import { usePlay } from '../play.ts';

/** `children` stand in place of its label. */
export function MarkupField({ shelf, children }: { shelf: Shelf; children?: VNode }): VNode {
  const text = shopText.value;
  const career = onTradingDay(usePlay().career);
  const { id } = shelf;
  const chance = addOnChance(career, shelf) || buyChance(career, feltMarkup(career, shelf));
  return (
    <SettingField
      id={useId()}
      heading={children}
      label={text.markup}
      title={goodsText.value[id].title}
      help={text.markupHelp(priceOf(shelf), Math.round(chance * 100))}
      range={SETTINGS.markup}
      value={shelf.markup}
      setTo={(markup) => ({ type: 'setMarkup', shelf: id, markup })}
    />
  );
}
