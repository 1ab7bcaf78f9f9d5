import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import type { SuitorId } from '../../../sim/career/content/scenes/neighbours.ts';
import { MARRIAGE, TOWN } from '../../../sim/career/content/town-settings.ts';
import { priceOfDivorce } from '../../../sim/career/town/marriage.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { goTo, scenePath } from '../addresses.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { Kept } from './keeper.tsx';

function Papers({ resident }: { resident: SuitorId }): VNode {
  const text = townText.value.lawyer;
  const play = usePlay();
  const { name } = residentText.value[resident];
  const price = homeText.value.build.price(MARRIAGE.fee);

  async function goToWedding(): Promise<void> {
    const scene = `nikah-${resident}` as const;
    if (await play.act({ type: 'beginScene', scene })) goTo(...scenePath(scene));
  }

  return (
    <Item title={name} detail={price} picture={<Portrait looks={CAST[resident]} mood="glad" size={48} />}>
      <ActionButton
        look="accent"
        action={{ type: 'marry', resident }}
        question={{ title: text.askMarry(name), detail: price, confirm: text.confirmMarry }}
        onDone={goToWedding}
      >
        {text.marry}
      </ActionButton>
    </Item>
  );
}

function Divorce(): VNode {
  const text = townText.value.lawyer;
  const { career, sayWhatCame } = usePlay();
  const name = career.town.spouse ? residentText.value[career.town.spouse].name : '';
  const cost = text.divorceCost(priceOfDivorce(career));
  return (
    <Panel title={text.divorce} help={text.divorceHelp(MARRIAGE.divorceFee, MARRIAGE.divorceShare * 100)}>
      <Item title={name || text.single} detail={name && cost}>
        <ActionButton
          look="ghost"
          action={{ type: 'divorce' }}
          onDone={sayWhatCame}
          question={{ title: text.askDivorce(name), detail: cost, confirm: text.confirmDivorce }}
        >
          {text.divorceButton}
        </ActionButton>
      </Item>
    </Panel>
  );
}

export function Lawyer(): VNode {
  const text = townText.value.lawyer;
  const { spouse, courtship } = usePlay().career.town;
  return (
    <Kept place="lawyer">
      {!spouse && (
        <Panel title={text.marriage} help={text.marriageHelp(TOWN.hearts.max, MARRIAGE.fee)}>
          {courtship && <Papers resident={courtship.resident} />}
        </Panel>
      )}
      <Divorce />
    </Kept>
  );
}
