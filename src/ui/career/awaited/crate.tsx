import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KEEPER_LOOKS } from '../../../art/year/correspondents.ts';
import { GARDENS } from '../../../sim/career/content/gardens.ts';
import { type TitleId, titleOf } from '../../../sim/career/content/titles.ts';
import type { VillageId } from '../../../sim/career/content/villages.ts';
import { gardenOf, titlesForCrate, wantsOfGarden, whyNoCrate } from '../../../sim/career/villages/gardens.ts';
import { awaitedText } from '../../../text/bundles/career/awaited.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { careerText, goodsText, townNewsText } from '../../../text/bundles/career/common.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { pickerText } from '../../../text/bundles/career/picker.ts';
import { gardensText, gardenText } from '../../../text/bundles/career/year-pages.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { goTo, YEAR_PATHS } from '../addresses.ts';
import { useBrowsing } from '../books/picker/browsing.ts';
import { PickerDialog } from '../books/picker/picker-dialog.tsx';
import { describeLack } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { usePlay } from '../play.ts';
import { lackOfCopies } from './orders.tsx';
import { Slip } from './slip.tsx';

/** A title that is short of stock says so, and can still be packed: the crate waits for it. */
function CrateTitles({ village, letter, onClose }: { village: VillageId; letter: string; onClose(): void }): VNode {
  const text = gardensText.value;
  const play = usePlay();
  return (
    <PickerDialog
      heading={text.send}
      purpose={<p class="tale">{letter}</p>}
      lead={<p class="help">{text.sendHelp(GARDENS.copies, GARDENS.loyalReaders)}</p>}
      titles={titlesForCrate(play.career, village)}
      choice={{
        verb: pickerText.value.choose,
        warning: (title) => play.whyNot({ type: 'sendCrate', village, title }),
        onChoose(title) {
          onClose();
          play.act({ type: 'packCrate', village, title });
        },
      }}
      browsing={useBrowsing()}
      isSearched
      onClose={onClose}
    >
      <Button onClick={onClose}>{careerText.value.cancel}</Button>
    </PickerDialog>
  );
}

function contentsOf(title: TitleId): string {
  const copies = paperText.value.copiesOf(GARDENS.copies, goodsText.value[titleOf(title).shelf].short);
  return awaitedText.value.packed(titleText.value[title].name, copies);
}

/** A garden's latest letter, and the crate that answers it. Away from the garden, a full one leads there. */
export function CrateSlip({ village, isAtGarden }: { village: VillageId; isAtGarden?: boolean }): VNode {
  const text = awaitedText.value;
  const { choose, onTheWay, picture } = gardensText.value;
  const play = usePlay();
  const { career } = play;
  const [isChoosing, setChoosing] = useState(false);
  const { keeper, letters, notQuite } = gardenText.value[village];
  const { crate, titles, missed } = gardenOf(career, village);
  const letter = letters[titles.length] ?? '';
  const sender = {
    id: village,
    looks: KEEPER_LOOKS[village],
    who: keeper,
    from: picture(townNewsText.value.villages[village]),
    says: missed && !crate ? `${notQuite}\n${letter}` : letter,
  };
  if (!wantsOfGarden(career, village)) return <Slip {...sender} isSettled />;
  if (crate) {
    const when = paperText.value.inDays(crate.due - career.day);
    return <Slip {...sender} state={onTheWay(titleText.value[crate.title].name, when)} isSettled />;
  }
  const noRoom = whyNoCrate(career, village);
  if (noRoom)
    return (
      <Slip {...sender} lack={describeLack(noRoom)}>
        {!isAtGarden && <Button onClick={() => goTo(YEAR_PATHS.gardens, village)}>{text.enlarge}</Button>}
      </Slip>
    );
  const title = career.villages.crates[village];
  const send = title && ({ type: 'sendCrate', village, title } as const);
  return (
    <Slip
      {...sender}
      state={title ? contentsOf(title) : text.noTitle}
      lack={send && lackOfCopies(play, send, titleOf(send.title).shelf)}
    >
      <Button look="dark" onClick={() => setChoosing(true)}>
        <Live>{title ? text.change : choose}</Live>
      </Button>
      {send && (
        <ActionButton look="green" quiet action={send}>
          {text.send}
        </ActionButton>
      )}
      {isChoosing && <CrateTitles village={village} letter={letter} onClose={() => setChoosing(false)} />}
    </Slip>
  );
}
