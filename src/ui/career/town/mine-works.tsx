import type { VNode } from 'preact';
import { SpiritPicture } from '../../../art/mine/spirit-picture.tsx';
import { ORES } from '../../../sim/career/content/materials.ts';
import { MACHINES, oreAt, SEAMS, SPIRITS } from '../../../sim/career/content/mine-levels.ts';
import { MINING } from '../../../sim/career/content/mine-settings.ts';
import { crushed, energyToDig } from '../../../sim/career/mine/digging.ts';
import { keysOf } from '../../../sim/table.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { counted, describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SmallPrint } from '../parts/drawers.tsx';
import { Done, Item } from '../parts/item.tsx';
import { SettingField } from '../parts/setting-field.tsx';
import { usePlay } from '../play.ts';
import { PictureOf } from '../things/picture-of.tsx';
import { ReservedNeeds, ReservedThing } from '../things/reserved.tsx';

export function Seams(): VNode {
  const text = mineText.value.dig;
  const { career } = usePlay();
  return (
    <>
      {ORES.map((ore) => (
        <Item
          key={ore}
          title={nameOf(ore)}
          detail={text.detail(SEAMS[ore], counted(crushed(career, MINING.digOre), ore), career.home.store[ore] ?? 0)}
          picture={<PictureOf thing={ore} />}
          below={<ReservedThing thing={ore} />}
        >
          <ActionButton action={{ type: 'dig', level: SEAMS[ore] }}>{text.button}</ActionButton>
        </Item>
      ))}
      <SmallPrint lines={[text.help, mineText.value.help(energyToDig(career))]} />
    </>
  );
}

export function Spirits(): VNode {
  const text = mineText.value.spirits;
  const play = usePlay();
  const { spirits, depth, papermaker } = play.career.mine;
  const next = Object.values(SPIRITS).find((level) => level > depth);
  return (
    <>
      {spirits.map(({ id, level, styles }) => (
        <div key={id} class="spirit">
          <Item
            title={text.names[id]}
            detail={level ? text.working(nameOf(oreAt(level))) : id === papermaker ? text.atBench : text.resting}
            picture={<SpiritPicture id={id} styles={styles} />}
          >
            {!level && (
              <ActionButton look="green" action={{ type: 'assignSpirit', spirit: id, level: depth }}>
                {text.work}
              </ActionButton>
            )}
          </Item>
          <SettingField
            id={`level-${id}`}
            label={text.level}
            title={text.names[id]}
            help={text.levelHelp}
            range={{ min: 0, max: depth }}
            value={level ?? 0}
            setTo={(to) => ({ type: 'assignSpirit', spirit: id, level: to || null })}
          />
        </div>
      ))}
      {next && <p class="tip">{text.none(next)}</p>}
      <SmallPrint lines={[text.help(MINING.spiritOre.min, MINING.spiritOre.max)]} />
    </>
  );
}

export function Machines(): VNode {
  const text = mineText.value.machines;
  const { machines } = usePlay().career.mine;
  const effects = { lift: text.lift(MINING.energy, MINING.energyWithLift), crusher: text.crusher(MINING.crusherOre) };
  return (
    <>
      {keysOf(MACHINES).map((machine) => {
        const built = machines.includes(machine);
        const cost = homeText.value.craft.takes(describeCost(MACHINES[machine]));
        return (
          <Item
            key={machine}
            title={text.names[machine]}
            detail={`${effects[machine]} ${built ? '' : cost}`}
            below={!built && <ReservedNeeds needs={MACHINES[machine].needs} />}
          >
            {built ? (
              <Done>{text.built}</Done>
            ) : (
              <ActionButton
                action={{ type: 'buildMachine', machine }}
                question={{ title: text.ask(text.names[machine]), detail: cost, confirm: text.confirm }}
              >
                {text.build}
              </ActionButton>
            )}
          </Item>
        );
      })}
    </>
  );
}
