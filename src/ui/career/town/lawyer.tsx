import type { VNode } from 'preact';
import { CAST } from '../../../art/people/cast.ts';
import { Portrait } from '../../../art/people/figure.tsx';
import { MARRIAGE, TOWN } from '../../../sim/career/content/town-settings.ts';
import { priceOfDivorce } from '../../../sim/career/town/marriage.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { residentText } from '../../../text/bundles/career/residents.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { describeWhatCame } from '../gains.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { Hearts } from './hearts.tsx';
import { Kept } from './keeper.tsx';

function Marriage(): VNode {
  const text = townText.value.lawyer;
  const play = usePlay();
  const dearestFirst = [...play.career.town.neighbours].sort((a, b) => b.hearts - a.hearts);
  return (
    <Panel title={text.marriage} help={text.marriageHelp(TOWN.hearts.max, MARRIAGE.fee)}>
      {!dearestFirst.length && <p>{text.nobody}</p>}
      {dearestFirst.map(({ id, hearts }) => {
        const { name } = residentText.value[id];
        return (
          <Item
            key={id}
            title={name}
            below={<Hearts hearts={hearts} />}
            picture={<Portrait looks={CAST[id]} size={48} />}
          >
            <ActionButton
              action={{ type: 'marry', resident: id }}
              question={{
                title: text.askMarry(name),
                detail: homeText.value.build.price(MARRIAGE.fee),
                confirm: text.confirmMarry,
              }}
              onDone={(happened) =>
                play.ask({
                  title: text.marriage,
                  faces: [ownerLooks(play.career), CAST[id]],
                  detail: text.wed(name),
                  gains: describeWhatCame(happened),
                  confirm: questText.value.onward,
                  told: true,
                })
              }
            >
              {text.marry}
            </ActionButton>
          </Item>
        );
      })}
    </Panel>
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
  return (
    <Kept place="lawyer">
      {!usePlay().career.town.spouse && <Marriage />}
      <Divorce />
    </Kept>
  );
}
