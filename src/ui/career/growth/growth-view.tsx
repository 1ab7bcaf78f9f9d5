import { EXTENSIONS_OPEN } from '../../../sim/career/content/extensions.ts';
import { unlessOpened } from '../../../sim/career/core/offer.ts';
import { keysOf } from '../../../sim/table.ts';
import { rewriteAddress, subpath } from '../../router.ts';
import { addressOf } from '../addresses.ts';
import { Extensions } from './extensions.tsx';
import './growth-view.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FURNITURE, type PieceId } from '../../../sim/career/content/furniture.ts';
import { balanceToPass } from '../../../sim/career/growth/levels.ts';
import { openedByLevel } from '../../../sim/career/growth/openings.ts';
import { careerText, growthText } from '../../../text/bundles/career/common.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Button } from '../../parts/button.tsx';
import { focusInPlace } from '../../parts/focus-in-place.ts';
import { Achievements } from '../goals/achievements.tsx';
import { nameOpenings } from '../openings.ts';
import { Item, Meter, Panel } from '../parts/item.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';
import { ShopPicture } from '../shop/shop-picture.tsx';
import { Furniture, pieceName } from './furniture.tsx';
import { Shelves } from './shelves.tsx';
import { Team } from './team.tsx';

function Level(): VNode {
  const text = growthText.value;
  const { career } = usePlay();
  const { balance, growth } = career;
  const goal = balanceToPass(growth.level);
  const next = nameOpenings(openedByLevel(career, growth.level, growth.level + 1));
  return (
    <Panel title={text.level(growth.level)} help={`${text.nextLevel(goal)} ${next && text.opensNext(next)}`}>
      <Meter label={text.nextLevel(goal)} value={balance} max={goal} />
    </Panel>
  );
}

export function GrowthView(): VNode {
  const text = growthText.value;
  const play = usePlay();
  const tabs = keysOf(text.tabs).filter((id) => id !== 'ruang' || !unlessOpened(play.career, EXTENSIONS_OPEN));
  const tab = tabs.find((id) => id === subpath.value[1]) ?? 'rak';
  const placing = useSignal<PieceId | undefined>(undefined);
  const picture = useRef<HTMLDivElement>(null);
  const piece = placing.value;

  function pick(picked?: PieceId): void {
    placing.value = picked;
  }

  useEffect(() => {
    if (!piece) return undefined;
    const [opener, scrolled] = [document.activeElement as HTMLElement, scrollY];
    scrollTo(0, 0);
    focusInPlace(picture.current?.querySelector('button'));
    return () => {
      // Back to the piece's card, unless the player has moved on to another piece, tab or view.
      if (placing.peek() || !opener.isConnected) return;
      focusInPlace(opener);
      const pinned = picture.current && getComputedStyle(picture.current).position === 'sticky';
      // Asked of its style, because older browsers throw on the selector for a ring.
      const hasRing = getComputedStyle(opener).outlineStyle !== 'none';
      if (pinned || hasRing) scrollTo(0, scrolled);
    };
  }, [piece]);

  const places =
    piece &&
    play.career.growth.furniture.map((standing, place) => ({
      label: text.furniture.place(place + 1, standing ? pieceName(play.career, standing) : ''),
      whyNot: undefined,
      onTap: () => play.attempt({ type: 'placePiece', piece, place }).then(() => pick()),
    }));

  return (
    <div class={piece ? 'spread growth placing' : 'spread growth'}>
      <div class="stack">
        <div class={piece ? 'showroom' : 'showroom pinned'} ref={picture}>
          <ShopPicture places={places} />
        </div>
        {piece ? (
          <div class="card">
            <Item
              title={text.furniture.where(pieceName(play.career, piece))}
              detail={play.career.growth.furniture.includes(piece) ? undefined : rupiah(FURNITURE[piece].price)}
            >
              <Button onClick={() => pick()}>{careerText.value.cancel}</Button>
            </Item>
          </div>
        ) : (
          <Level />
        )}
      </div>
      <div class="stack">
        <Tabs
          label={text.topics}
          names={text.tabs}
          tabs={tabs}
          current={tab}
          onChoose={(chosen) => {
            rewriteAddress(addressOf('usaha', ...(chosen === 'rak' ? [] : [chosen])));
            pick();
          }}
        />
        {tab === 'rak' && <Shelves />}
        {tab === 'tim' && <Team />}
        {tab === 'perabot' && <Furniture onPick={pick} />}
        {tab === 'ruang' && <Extensions />}
        {tab === 'prestasi' && <Achievements />}
      </div>
    </div>
  );
}
