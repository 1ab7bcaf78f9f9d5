import './mine.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MineScene } from '../../../art/mine/mine-scene.tsx';
import { ThingPicture } from '../../../art/things/thing-picture.tsx';
import { ENVELOPES, HIDDEN_PLACES, MINE_LEVELS, oreAt, SEAMS } from '../../../sim/career/content/mine-levels.ts';
import type { Descent } from '../../../sim/career/core/mine.ts';
import { encounterAt } from '../../../sim/career/mine/odds.ts';
import { keysOf } from '../../../sim/table.ts';
import { homeText } from '../../../text/bundles/career/home.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { townText } from '../../../text/bundles/career/town.ts';
import { undergroundText } from '../../../text/bundles/career/underground.ts';
import { counted } from '../names.ts';
import { Drawer } from '../parts/drawers.tsx';
import { Place, Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';
import { KeepsakeItem } from '../things/keepsake-item.tsx';
import { Food, foodIn } from '../things/store.tsx';
import { backToTown } from './back-to-town.ts';
import { WayDown } from './mine-way-down.tsx';
import { Machines, Seams, Spirits } from './mine-works.tsx';

function inWords({ level, encounter, ore }: Descent): string {
  const text = mineText.value;
  return ore ? text.passed(level, counted(ore, oreAt(level))) : text.encounters[encounter].fails;
}

function Finds(): VNode {
  const text = undergroundText.value.envelopes;
  const { depth } = usePlay().career.mine;
  const found = ENVELOPES.filter((level) => level <= depth);
  const next = ENVELOPES[found.length];
  return (
    <>
      {keysOf(HIDDEN_PLACES).map((keepsake) => (
        <KeepsakeItem key={keepsake} keepsake={keepsake} />
      ))}
      <h3>{text.title}</h3>
      <p class="help">{text.help}</p>
      {text.parts.slice(0, found.length).map((part) => (
        <Tale key={part}>{part}</Tale>
      ))}
      {next && <p class="tip">{text.next(next)}</p>}
    </>
  );
}

const WORKS = {
  dig: { Inside: Seams, emblem: 'copperPick' },
  spirits: { Inside: Spirits, emblem: 'lantern' },
  machines: { Inside: Machines, emblem: 'ironLadder' },
  finds: { Inside: Finds, emblem: 'diamond' },
  food: { Inside: Food, emblem: 'bun' },
} as const;

function Works(): VNode {
  const text = mineText.value;
  const names = { ...text.tabs, food: homeText.value.store.larder };
  const hasFood = foodIn(usePlay().career).length > 0;
  const [open, setOpen] = useState<keyof typeof WORKS>();
  return (
    <div class="drawers" role="group" aria-label={text.topics}>
      {keysOf(WORKS)
        .filter((part) => part !== 'food' || hasFood)
        .map((part) => {
          const { Inside, emblem } = WORKS[part];
          return (
            <Drawer
              key={part}
              name={names[part]}
              picture={<ThingPicture thing={emblem} />}
              isOpen={part === open}
              reveal
              onToggle={() => setOpen(part === open ? undefined : part)}
            >
              <Inside />
            </Drawer>
          );
        })}
    </div>
  );
}

export function Mine(): VNode {
  const { career } = usePlay();
  const { depth, machines, spirits, tries, lastDescent } = career.mine;

  const triesOnArrival = useRef(tries).current;
  const title = townText.value.places.mine.name;
  return (
    <Place
      look="mine"
      title={title}
      back={backToTown()}
      picture={
        <MineScene
          label={title}
          depth={depth}
          levels={MINE_LEVELS}
          seams={SEAMS}
          ore={oreAt(depth + 1)}
          encounter={depth < MINE_LEVELS ? encounterAt(career) : undefined}
          machines={machines}
          spirits={spirits.map(({ id, styles, level }) => ({ id, styles, working: level !== null }))}
          owner={ownerLooks(career)}
          outcome={
            lastDescent && tries > triesOnArrival
              ? { tries, words: inWords(lastDescent), passed: lastDescent.ore > 0 }
              : undefined
          }
        />
      }
    >
      <WayDown />
      <Works />
    </Place>
  );
}
