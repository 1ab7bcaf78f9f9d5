import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { SpiritPicture } from '../../../art/mine/spirit-picture.tsx';
import { Portrait } from '../../../art/people/figure.tsx';
import type { Spirit } from '../../../sim/career/content/mine-levels.ts';
import { BARBER_MOOD, restyled, STYLES } from '../../../sim/career/content/styles.ts';
import { keysOf } from '../../../sim/table.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { rupiah } from '../../../text/numbers.ts';
import { describeMoodLift } from '../gains.ts';
import { givenName } from '../own/names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Done, Item, Panel } from '../parts/item.tsx';
import { PartPicker } from '../parts/part-picker.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { Kept } from './keeper.tsx';

export function Barber(): VNode {
  const text = townText.value.barber;
  const play = usePlay();
  const { home, mine } = play.career;
  const inChair = useSignal<Spirit | 'owner'>('owner');
  const spirit = mine.spirits.find(({ id }) => id === inChair.value);
  const worn = (spirit ?? home).styles;
  return (
    <Kept place="barber">
      <Panel title={text.title} help={spirit ? text.spiritHelp : text.help(describeMoodLift(play.career, BARBER_MOOD))}>
        {mine.spirits.length > 0 && (
          <PartPicker<Spirit | 'owner'>
            label={text.who}
            names={{ owner: givenName(play.career, 'owner') ?? text.you, ...mineText.value.spirits.names }}
            tabs={['owner', ...mine.spirits.map(({ id }) => id)]}
            current={inChair.value}
            onChoose={(who) => {
              inChair.value = who;
            }}
          />
        )}
        {keysOf(STYLES).map((style) => {
          const styles = restyled(worn, style);
          const looks = ownerLooks({ home: { ...home, styles } });
          const question = {
            title: `${text.styles[style]}?`,
            faces: spirit ? [] : [looks],
            detail: homeText.value.build.price(STYLES[style].price),
            confirm: text.confirm,
          };
          const preview = spirit ? (
            <SpiritPicture id={spirit.id} styles={styles} />
          ) : (
            <Portrait looks={looks} size={48} />
          );
          return (
            <Item key={style} title={text.styles[style]} picture={preview}>
              {worn.includes(style) ? (
                <Done>{text.worn}</Done>
              ) : (
                <ActionButton
                  action={spirit ? { type: 'restyleSpirit', spirit: spirit.id, style } : { type: 'restyle', style }}
                  question={question}
                  onDone={play.sayWhatCame}
                >
                  {rupiah(STYLES[style].price)}
                </ActionButton>
              )}
            </Item>
          );
        })}
        {!spirit && worn.length > 0 && (
          <ActionButton
            look="ghost"
            action={{ type: 'unstyle' }}
            question={{ title: `${text.unstyle}?`, detail: text.unstyleDetail, confirm: text.confirmUnstyle }}
          >
            {text.unstyle}
          </ActionButton>
        )}
      </Panel>
    </Kept>
  );
}
