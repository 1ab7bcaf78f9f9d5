import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShelfId } from '../../sim/career/content/goods.ts';
import { skyOf, skyStep } from '../kit/sky.tsx';
import { PaintedStage, Prop } from '../kit/sprites.tsx';
import type { Area } from '../kit/stage.tsx';
import { type Looks, looksFrom, OWNER_LOOKS } from '../people/looks.ts';
import { Askers } from './askers.tsx';
import { Counter } from './counter.tsx';
import { Customers } from './customers.tsx';
import { DisplayTable } from './display-table.tsx';
import { Door } from './door.tsx';
import { Furnishing } from './furnishing.tsx';
import { Hint, Hotspots } from './hotspots.tsx';
import { COUNTER, DOORWAY, SHOP, SHOP_WITH_CORNER, WALL_FOOT } from './layout.ts';
import { Lingerers } from './lingerers.tsx';
import { Celebration, Takings } from './moments.tsx';
import { Room } from './room.tsx';
import { Shelf, ShelfMark } from './shelf.tsx';
import { Clerk } from './staff.tsx';
import type { ShopView } from './view.ts';
import { glideFor, isHurried } from './walker.tsx';
import './shop-scene.css';

interface ShopSceneProps {
  readonly view: ShopView;
  /** The apron is added here. */
  readonly owner?: Looks;
  /** A customer is dressed once, on coming in. */
  readonly dress?: (look: number) => Looks;
}

const DOOR_BOX: Area = { x: -36, y: -95, width: 72, height: 97 };
const COUNTER_BOX: Area = { x: -8, y: -96, width: 182, height: 103 };

/** The shop's picture. It is drawn many times a second, so each part is memoised on the little that changes it. */
export function ShopScene({ view, owner = OWNER_LOOKS, dress = looksFrom }: ShopSceneProps): VNode {
  const { shopName, door, sign, shelves, customers, helpers, marketing, furniture, displayCase, deserted } = view;
  const glideMs = glideFor(view.minuteMs);
  const hour = isHurried(glideMs) ? Math.floor(view.hour) : skyStep(view.hour);
  const sky = useMemo(() => {
    const lit = skyOf(hour, view.event);
    return deserted ? { ...lit, lampsOn: false } : lit;
  }, [hour, view.event, deserted]);
  const prompt = sign.whyNot === undefined && !view.places ? sign.prompt : undefined;
  const unbuilt = (kind: ShelfId): boolean => !shelves.some((shelf) => shelf.kind === kind);
  const serving = (till: number): boolean => customers.some(({ spot }) => spot.at === 'till' && spot.till === till);
  const [bench, stairs] = [unbuilt('bread'), unbuilt('gadgets')];
  const { week, extensions = [], lingering } = view;
  const corner = extensions.includes('kidsCorner') || !!(view.table || view.askers);

  const room = useMemo(
    () => <Room name={shopName} {...{ sky, week, extensions, marketing, bench, stairs, corner }} />,
    [sky, shopName, marketing, bench, stairs, corner, week, extensions.join()],
  );
  const entrance = useMemo(
    () => (
      <Prop at={{ x: DOORWAY.x, y: WALL_FOOT + 1 }} depth={1} box={DOOR_BOX}>
        <Door sky={sky} door={door} face={sign.face} prompt={prompt} />
      </Prop>
    ),
    [sky, door, sign.face, prompt],
  );
  const counter = useMemo(
    () => (
      <Prop at={COUNTER} box={COUNTER_BOX}>
        <Counter tills={helpers.length + 1} displayCase={displayCase} lampsOn={sky.lampsOn} />
      </Prop>
    ),
    [helpers.length, displayCase, sky.lampsOn],
  );
  const cashiers = useMemo(() => helpers.map(dress), [helpers.join()]);

  return (
    <PaintedStage size={corner ? SHOP_WITH_CORNER : SHOP} label={view.label} art={room} still={!glideMs}>
      {entrance}
      {shelves.map((shelf) => (
        <Shelf key={shelf.kind} shelf={shelf} />
      ))}
      <Furnishing furniture={furniture} inChair={view.inChair} cat={view.cat} dress={dress} />
      {!deserted && lingering && <Lingerers lingering={lingering} dress={dress} />}
      {counter}
      {view.table && <DisplayTable covers={view.table.covers} />}
      {shelves.map((shelf) => (
        <ShelfMark key={shelf.kind} shelf={shelf} />
      ))}
      {!deserted && <Clerk looks={owner} till={0} serving={serving(0)} task={view.ownerAt} glideMs={glideMs} />}
      {cashiers.map((looks, i) => (
        <Clerk key={i} looks={looks} till={i + 1} serving={serving(i + 1)} glideMs={glideMs} />
      ))}
      <Customers customers={customers} glideMs={glideMs} dress={dress} />
      {!deserted && <Hotspots view={view} />}
      {!deserted && view.askers && (
        <Askers askers={view.askers} tappable={!view.places} glideMs={glideMs} dress={dress} />
      )}
      {view.sale && <Takings sale={view.sale} />}
      {!deserted && view.celebration && <Celebration celebration={view.celebration} />}
      <Hint view={view} />
    </PaintedStage>
  );
}
