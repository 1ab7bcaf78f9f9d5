import type { VNode } from 'preact';
import { CoverArt } from '../../../art/books/cover.tsx';
import { ReadingGarden } from '../../../art/year/reading-garden.tsx';
import { GARDENS } from '../../../sim/career/content/gardens.ts';
import { VILLAGE_IDS, type VillageId } from '../../../sim/career/content/villages.ts';
import { isSigned } from '../../../sim/career/core/cards.ts';
import { gardenOf, priceOfNextStage } from '../../../sim/career/villages/gardens.ts';

import { townNewsText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { gardensText, gardenText } from '../../../text/bundles/career/year-pages.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { redirect, subpath } from '../../router.ts';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { CrateSlip } from '../awaited/crate.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Item } from '../parts/item.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';

function EarlierLetters({ village }: { village: VillageId }): VNode | false {
  const earlier = gardenText.value[village].letters.slice(0, gardenOf(usePlay().career, village).titles.length);
  return (
    earlier.length > 0 && (
      <details class="card notepaper">
        <summary>{gardensText.value.earlier}</summary>
        {earlier.map((letter) => (
          <blockquote key={letter}>{letter}</blockquote>
        ))}
      </details>
    )
  );
}

export function Gardens(): VNode {
  const text = gardensText.value;
  const { career } = usePlay();
  const names = townNewsText.value.villages;
  const village = VILLAGE_IDS.find((id) => id === subpath.value[1]) ?? career.villages.seen[0] ?? 'cemara';
  const { stage, titles } = gardenOf(career, village);
  const price = priceOfNextStage(career, village);
  return (
    <div class="spread">
      <div class="stack">
        <div class="unseen">
          <FocusedHeading>{paperText.value.pages.taman}</FocusedHeading>
        </div>
        <Tabs
          label={text.villages}
          names={names}
          current={village}
          onChoose={(id) => redirect(addressOf(YEAR_PATHS.gardens, id))}
        />
        <div class="picture">
          <ReadingGarden
            label={text.picture(names[village])}
            village={village}
            stage={stage as 0 | 1 | 2 | 3}
            covers={titles.map((title) => CoverArt({ title, isSigned: isSigned(career, title) }))}
          />
        </div>
      </div>
      <div class="stack" key={village}>
        {stage ? <CrateSlip village={village} isAtGarden /> : <p class="tale">{text.unfounded}</p>}
        {price && (
          <div class="card">
            <Item title={text.stages[stage] ?? ''} detail={text.stageDetail((stage + 1) * GARDENS.titlesPerStage)}>
              <ActionButton action={{ type: 'buildGarden', village }}>
                <Live>{rupiah(price)}</Live>
              </ActionButton>
            </Item>
          </div>
        )}
        <EarlierLetters village={village} />
      </div>
    </div>
  );
}
