import type { VNode } from 'preact';
import { LAST_QUEST } from '../../../sim/career/town/quest-list.ts';
import { questText as text } from '../../../text/career/quests.ts';
import { grouped } from '../../../text/numbers.ts';
import { shellText } from '../../../text/shell.ts';
import { Button } from '../../parts/button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Tale } from '../parts/place.tsx';
import { EndingScene } from '../pictures/outdoors/ending-scene.tsx';
import { usePlay } from '../play.ts';
import { ownerLooks, residentLooks } from '../staging.ts';
import { goTo } from '../view-address.ts';

export function Ending(): VNode {
  const { career } = usePlay();
  const { title, done } = text.quests[LAST_QUEST];
  return (
    <div class="spread ending">
      <div class="picture">
        <EndingScene
          label={title}
          shopName={shellText.title}
          owner={ownerLooks(career)}
          crowd={residentLooks(career)}
        />
      </div>
      <div class="card stack">
        <FocusedHeading>{title}</FocusedHeading>
        <Tale>{done}</Tale>
        <p class="help">
          {text.ending.summary(career.day, grouped(career.growth.totals.served), career.town.neighbours.length)}
        </p>
        <Button look="accent" onClick={() => goTo('toko')}>
          {text.ending.playOn}
        </Button>
      </div>
    </div>
  );
}
