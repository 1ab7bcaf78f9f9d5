import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { at } from '../kit/shapes.tsx';
import { skyOf, skyStep } from '../kit/sky.tsx';
import { Sprite, Stage } from '../kit/stage.tsx';
import { type Looks, looksFrom, OWNER_LOOKS } from '../people/looks.ts';
import { Askers } from './askers.tsx';
import { Building } from './building.tsx';
import { Bench, Stairs } from './corners.tsx';
import { Counter } from './counter.tsx';
import { Customers } from './customers.tsx';
import { DisplayTable } from './display-table.tsx';
import { Door } from './door.tsx';
import { Piece } from './furniture.tsx';
import { Hint, Hotspots } from './hotspots.tsx';
import { COUNTER, DOORWAY, PLACES, SHOP, SHOP_WITH_CORNER, shelfAt, WALL_FOOT } from './layout.ts';
import { Lingerers } from './lingerers.tsx';
import { Marketing } from './marketing.tsx';
import { Called, FillMe } from './marks.tsx';
import { ReadingCorner } from './reading-corner.tsx';
import { Shelf } from './shelf.tsx';
import { Clerk } from './staff.tsx';
import type { ShelfView, ShopView } from './view.ts';
import { glideFor } from './walker.tsx';
import { WeekDressing } from './week-dressing.tsx';
import './shop-scene.css';

interface ShopSceneProps {
  readonly view: ShopView;
  /** The apron is added here. */
  readonly owner?: Looks;
  /** A customer is dressed once, on coming in. */
  readonly dress?: (look: number) => Looks;
}

function shelfMark({ kind, items, boxed, called, whyNot }: ShelfView): VNode | false {
  const inviting = items === 0 && boxed > 0 && whyNot === undefined;
  return (
    (called || inviting) && (
      <Sprite key={kind} at={{ x: shelfAt(kind).x, y: 157 }} class={called ? '' : 'kit-bobbing'}>
        {called ? at(0, 0, <Called />, 1.3) : <FillMe />}
      </Sprite>
    )
  );
}

/** The shop's picture. It is drawn many times a second, so each part is memoised on the little that changes it. */
export function ShopScene({ view, owner = OWNER_LOOKS, dress = looksFrom }: ShopSceneProps): VNode {
  const { shopName, door, sign, shelves, customers, helpers, marketing, furniture, displayCase, deserted } = view;
  const hour = skyStep(view.hour);
  const sky = useMemo(() => {
    const lit = skyOf(hour, view.event);
    return deserted ? { ...lit, lampsOn: false } : lit;
  }, [hour, view.event, deserted]);
  const glideMs = glideFor(view.minuteMs);
  const prompt = sign.whyNot === undefined && !view.places ? sign.prompt : undefined;
  const unbuilt = (kind: ShelfId): boolean => !shelves.some((shelf) => shelf.kind === kind);
  const serving = (till: number): boolean => customers.some(({ spot }) => spot.at === 'till' && spot.till === till);
  const [bench, stairs] = [unbuilt('bread'), unbuilt('gadgets')];
  const { week, extensions = [], lingering } = view;
  const forKids = extensions.includes('kidsCorner');
  const corner = forKids || !!(view.table || view.askers);

  const room = useMemo(
    () => [
      <Building sky={sky} name={shopName} week={week} extensions={extensions} />,
      <Marketing tier={marketing} />,
      stairs && at(shelfAt('gadgets').x, WALL_FOOT + 3, <Stairs />),
      bench && at(shelfAt('bread').x, WALL_FOOT + 4, <Bench lampsOn={sky.lampsOn} />),
      corner && at(0, SHOP.height, <ReadingCorner sky={sky} forKids={forKids} />),
      week && <WeekDressing week={week} sky={sky} corner={corner} />,
    ],
    [sky, shopName, marketing, bench, stairs, corner, week, extensions.join()],
  );
  const entrance = useMemo(
    () => (
      <Sprite at={{ x: DOORWAY.x, y: WALL_FOOT + 1 }} depth={1}>
        <Door sky={sky} door={door} face={sign.face} prompt={prompt} />
      </Sprite>
    ),
    [sky, door, sign.face, prompt],
  );
  const counter = useMemo(
    () => (
      <Sprite at={COUNTER}>
        <Counter tills={helpers.length + 1} displayCase={displayCase} lampsOn={sky.lampsOn} />
      </Sprite>
    ),
    [helpers.length, displayCase, sky.lampsOn],
  );
  const pieces = useMemo(
    () =>
      PLACES.map((place, i) => {
        const kind = furniture[i];
        return (
          kind && (
            <Sprite at={place}>
              <Piece kind={kind} />
            </Sprite>
          )
        );
      }),
    [furniture.join()],
  );

  return (
    <Stage size={corner ? SHOP_WITH_CORNER : SHOP} label={view.label} art={room} still={!glideMs}>
      {entrance}
      {shelves.map((shelf) => (
        <Shelf key={shelf.kind} shelf={shelf} />
      ))}
      {pieces}
      {!deserted && lingering && <Lingerers lingering={lingering} dress={dress} />}
      {counter}
      {view.table && <DisplayTable covers={view.table.covers} />}
      {shelves.map(shelfMark)}
      {!deserted && <Clerk looks={owner} till={0} serving={serving(0)} task={view.ownerAt} glideMs={glideMs} />}
      {helpers.map((look, i) => (
        <Clerk key={i} looks={dress(look)} till={i + 1} serving={serving(i + 1)} glideMs={glideMs} />
      ))}
      <Customers customers={customers} glideMs={glideMs} dress={dress} />
      {!deserted && <Hotspots view={view} />}
      {!deserted && view.askers && (
        <Askers askers={view.askers} tappable={!view.places} glideMs={glideMs} dress={dress} />
      )}
      <Hint view={view} />
    </Stage>
  );
}
