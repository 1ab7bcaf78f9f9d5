import type { ShelfId } from '../../sim/career/content/goods.ts';
import { picture, present, type Sprite } from '../kit/painted/sprite.ts';
import { type Sky, skyOf, skyStep } from '../kit/sky.tsx';
import type { Area, Size } from '../kit/stage.tsx';
import type { Looks } from '../people/looks.ts';
import { askerSprite, type Visitor } from './askers.tsx';
import { Counter } from './counter.tsx';
import type { Crowd } from './crowd.ts';
import { crowdSprites } from './customers.tsx';
import { tableSprites } from './display-table.tsx';
import { Door } from './door.tsx';
import { furnitureSprites } from './furnishing.tsx';
import { COUNTER, DOORWAY, SHOP, SHOP_WITH_CORNER, WALL_FOOT } from './layout.ts';
import { lingererSprites } from './lingerers.ts';
import { celebrationSprite, takingsSprite } from './moments.tsx';
import { glideFor, isHurried } from './pace.ts';
import { Room } from './room.tsx';
import { shelfMarkSprite, shelfSprite } from './shelf.tsx';
import { clerkSprite } from './staff.tsx';
import type { Dress, ShopView } from './view.ts';

/** Who is in the picture, and where: more than one view can say. */
export interface People {
  readonly crowd: Crowd;
  readonly visitors: readonly Visitor[];
  /** The apron is added here. */
  readonly owner: Looks;
  readonly dress: Dress;
}

const ORIGIN = { x: 0, y: 0 };
const DOOR_BOX: Area = { x: -36, y: -95, width: 72, height: 97 };
const COUNTER_BOX: Area = { x: -8, y: -96, width: 182, height: 103 };

export function sizeOf({ extensions, table, askers }: ShopView): Size {
  return extensions?.includes('kidsCorner') || table || askers ? SHOP_WITH_CORNER : SHOP;
}

function skyOver({ minuteMs, hour, event, deserted }: ShopView): Sky {
  const sky = skyOf(isHurried(glideFor(minuteMs)) ? Math.floor(hour) : skyStep(hour), event);
  return deserted ? { ...sky, lampsOn: false } : sky;
}

function roomSprite(view: ShopView, sky: Sky): Sprite {
  const { frontage, week, extensions = [], marketing, chapters = [], shelves } = view;
  const unbuilt = (kind: ShelfId): boolean => !shelves.some((shelf) => shelf.kind === kind);
  const size = sizeOf(view);
  const parts = { bench: unbuilt('bread'), stairs: unbuilt('gadgets'), corner: size === SHOP_WITH_CORNER };
  const room = picture({ ...ORIGIN, ...size }, Room, {
    frontage,
    sky,
    week,
    extensions,
    marketing,
    chapters,
    ...parts,
  });
  return { id: 'room', at: ORIGIN, pictures: [room] };
}

function doorSprite({ door, sign, places }: ShopView, sky: Sky): Sprite {
  const prompt = sign.whyNot === undefined && !places ? sign.prompt : undefined;
  const pictures = [picture(DOOR_BOX, Door, { sky, door, face: sign.face, prompt })];
  return { id: 'door', at: { x: DOORWAY.x, y: WALL_FOOT + 1 }, depth: 1, pictures };
}

function counterSprite({ helpers, displayCase }: ShopView, { lampsOn }: Sky): Sprite {
  const pictures = [picture(COUNTER_BOX, Counter, { tills: helpers.length + 1, displayCase, lampsOn })];
  return { id: 'counter', at: COUNTER, pictures };
}

/** All that is painted. Of two at one depth, the later is in front. */
export function shopSprites(view: ShopView, { crowd, visitors, owner, dress }: People): Sprite[] {
  const { shelves, customers, deserted } = view;
  const glideMs = glideFor(view.minuteMs);
  const sky = skyOver(view);
  const serving = (till: number): boolean => customers.some(({ spot }) => spot.at === 'till' && spot.till === till);
  return present([
    roomSprite(view, sky),
    doorSprite(view, sky),
    ...shelves.map(shelfSprite),
    ...furnitureSprites(view, dress),
    ...lingererSprites((!deserted && view.lingering) || [], dress),
    counterSprite(view, sky),
    ...(view.table ? tableSprites(view.table) : []),
    ...shelves.map(shelfMarkSprite),
    !deserted && clerkSprite({ looks: owner, serving: serving(0), task: view.ownerAt }, 0, glideMs),
    ...view.helpers.map((look, i) => clerkSprite({ looks: dress(look), serving: serving(i + 1) }, i + 1, glideMs)),
    ...crowdSprites(crowd, glideMs, dress),
    ...visitors.map((visitor) => askerSprite(visitor, glideMs, dress)),
    view.sale && takingsSprite(view.sale),
    !deserted && view.celebration && celebrationSprite(view.celebration),
  ]);
}
