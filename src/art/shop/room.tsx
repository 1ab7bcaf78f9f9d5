import type { VNode } from 'preact';
import type { ExtensionId } from '../../sim/career/content/extensions.ts';
import type { ChapterId } from '../../sim/career/content/scenes/chapters.ts';
import type { WeekId } from '../../sim/career/content/weeks.ts';
import { at } from '../kit/shapes.tsx';
import type { Sky } from '../kit/sky.tsx';
import { Building } from './building.tsx';
import { Bench, Stairs } from './corners.tsx';
import { type Frontage, signboard } from './frontage.tsx';
import { SHOP, shelfAt, WALL_FOOT } from './layout.ts';
import { Marketing } from './marketing.tsx';
import { mementos } from './mementos.tsx';
import { ReadingCorner } from './reading-corner.tsx';
import { WeekDressing } from './week-dressing.tsx';

export interface RoomProps {
  readonly sky: Sky;
  readonly frontage: Frontage;
  readonly week: WeekId | undefined;
  readonly extensions: readonly ExtensionId[];
  readonly marketing: number;
  readonly chapters: readonly ChapterId[];
  /** What stands where a section is still to be built. */
  readonly bench: boolean;
  readonly stairs: boolean;
  /** Whether it takes in the reading corner. */
  readonly corner: boolean;
}

/** All that lies behind the sprites. */
export function Room({
  sky,
  frontage,
  week,
  extensions,
  marketing,
  chapters,
  bench,
  stairs,
  corner,
}: RoomProps): VNode {
  return (
    <>
      <Building sky={sky} frontage={frontage} week={week} extensions={extensions} />
      <Marketing tier={marketing} />
      {stairs && at(shelfAt('gadgets').x, WALL_FOOT + 3, <Stairs />)}
      {bench && at(shelfAt('bread').x, WALL_FOOT + 4, <Bench lampsOn={sky.lampsOn} />)}
      {corner && at(0, SHOP.height, <ReadingCorner sky={sky} forKids={extensions.includes('kidsCorner')} />)}
      {week && <WeekDressing week={week} sky={sky} corner={corner} />}
      {mementos(chapters)}
      {at(200, 94, signboard(frontage, 190))}
    </>
  );
}
