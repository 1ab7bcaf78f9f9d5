import type { VNode } from 'preact';
import { extensionPicture } from '../../../art/year/extension-picture.tsx';
import { EXTENSION_IDS, EXTENSIONS } from '../../../sim/career/content/extensions.ts';
import { titlesFor } from '../../../sim/career/growth/extensions.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, YEAR_PATHS } from '../addresses.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';

export function Extensions(): VNode {
  const text = paperText.value.extensions;
  const { career } = usePlay();
  return (
    <Panel title={text.title} help={text.help}>
      {EXTENSION_IDS.map((extension) => {
        const { price, titles } = EXTENSIONS[extension];
        const isBuilt = career.growth.extensions.includes(extension);
        const known = Math.min(titles.count, titlesFor(career, extension));
        return (
          <Item
            key={extension}
            title={text.names[extension]}
            detail={text.details[extension]}
            picture={extensionPicture(extension)}
            below={
              !isBuilt && (
                <p class="book-mark">{text.titles(known, titles.count, traitText.value[titles.trait].name)}</p>
              )
            }
          >
            {isBuilt ? (
              <Done>{text.built}</Done>
            ) : (
              <ActionButton action={{ type: 'extendShop', extension }}>{rupiah(price)}</ActionButton>
            )}
          </Item>
        );
      })}
      {career.villages.seen.length > 0 && (
        <Item title={paperText.value.pages.taman} detail={text.gardens}>
          <Button onClick={() => goTo(YEAR_PATHS.gardens)}>{text.see}</Button>
        </Item>
      )}
    </Panel>
  );
}
