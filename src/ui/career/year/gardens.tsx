import type { VNode } from 'preact';
import { CoverArt } from '../../../art/books/cover.tsx';
import { ReadingGarden } from '../../../art/year/reading-garden.tsx';
import { GARDENS } from '../../../sim/career/content/gardens.ts';
import { VILLAGE_IDS, type VillageId } from '../../../sim/career/content/villages.ts';
import { isSigned } from '../../../sim/career/core/cards.ts';
import { gardenOf, priceOfNextStage, whyNoCrate } from '../../../sim/career/villages/gardens.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { townNewsText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { gardensText, gardenText } from '../../../text/bundles/career/year-pages.ts';
import { rupiah } from '../../../text/numbers.ts';
import { Live } from '../../parts/live.tsx';
import { redirect, subpath } from '../../router.ts';
import { addressOf, YEAR_PATHS } from '../addresses.ts';
import { ChooseTitle } from '../books/choose-title.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Item } from '../parts/item.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';

function Letters({ village }: { village: VillageId }): VNode {
  const { keeper, letters, notQuite } = gardenText.value[village];
  const { titles, missed } = gardenOf(usePlay().career, village);
  return (
    <div class="card notepaper">
      <h3>{keeper}</h3>
      {missed && <blockquote>{notQuite}</blockquote>}
      <blockquote>
        <Live>{letters[titles.length] ?? ''}</Live>
      </blockquote>
      {titles.length > 0 && (
        <details>
          <summary>{gardensText.value.earlier}</summary>
          {letters.slice(0, titles.length).map((letter) => (
            <blockquote key={letter}>{letter}</blockquote>
          ))}
        </details>
      )}
    </div>
  );
}

function Crate({ village }: { village: VillageId }): VNode | null {
  const text = gardensText.value;
  const { career } = usePlay();
  const { crate, titles } = gardenOf(career, village);
  if (crate) {
    const when = paperText.value.inDays(crate.due - career.day);
    return <Item title={text.send} detail={text.onTheWay(titleText.value[crate.title].name, when)} />;
  }
  if (whyNoCrate(career, village)) return null;
  return (
    <Item title={text.send} detail={text.sendHelp(GARDENS.copies, GARDENS.loyalReaders)}>
      <ChooseTitle
        heading={text.send}
        help={gardenText.value[village].letters[titles.length] ?? ''}
        titles={career.books.known.filter((title) => !titles.includes(title))}
        actionFor={(title) => ({ type: 'sendCrate', village, title })}
      >
        {text.choose}
      </ChooseTitle>
    </Item>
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
        {stage ? <Letters key={village} village={village} /> : <p class="tale">{text.unfounded}</p>}
      </div>
      <div class="stack">
        <div class="card garden-work">
          <Crate village={village} />
          {price && (
            <Item title={text.stages[stage] ?? ''} detail={text.stageDetail((stage + 1) * GARDENS.titlesPerStage)}>
              <ActionButton action={{ type: 'buildGarden', village }}>
                <Live>{rupiah(price)}</Live>
              </ActionButton>
            </Item>
          )}
        </div>
      </div>
    </div>
  );
}
