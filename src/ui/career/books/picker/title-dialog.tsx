import type { VNode } from 'preact';
import { energyToRead } from '../../../../sim/career/books/study.ts';
import { MENDING } from '../../../../sim/career/content/book-settings.ts';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { knows } from '../../../../sim/career/core/books.ts';
import { isGentle } from '../../../../sim/career/core/calendar.ts';
import { onTradingDay, suitsWeek } from '../../../../sim/career/core/trade.ts';
import { titleText } from '../../../../text/bundles/career/books.ts';
import { pickerText } from '../../../../text/bundles/career/picker.ts';
import { Button } from '../../../parts/button.tsx';
import { Dialog } from '../../../parts/dialog.tsx';
import { describeCost } from '../../names.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { Done } from '../../parts/item.tsx';
import { usePlay } from '../../play.ts';
import { BookCover } from '../book.tsx';
import type { Choice } from './browsing.ts';
import { ChoiceButton } from './entries.tsx';
import { TitlePage } from './title-page.tsx';
import './picker-dialog.css';

function Swap({ title, onDone }: { title: TitleId; onDone(): void }): VNode {
  const text = pickerText.value.page;
  const play = usePlay();
  const { day, books } = onTradingDay(play.career);
  const nameOf = (one: TitleId): string => titleText.value[one].name;

  async function replace(other: TitleId, place: number): Promise<void> {
    if (!(await play.act({ type: 'putOnTable', title, place }))) return;
    play.say(text.swapped(nameOf(title), nameOf(other)));
    onDone();
  }

  if (books.table.includes(title)) return <Done>{text.isOnTable}</Done>;
  return (
    <div class="swap" role="group" aria-label={text.swap}>
      <p class="help">{text.swap}</p>
      {books.table.map((other, place) => (
        <button key={other} type="button" onClick={() => replace(other, place)}>
          <span class="unseen">{text.swapFor(nameOf(other))}. </span>
          <BookCover title={other} />
          <span>
            <span aria-hidden="true">{nameOf(other)}</span>{' '}
            {!isGentle(day) && suitsWeek(other, day) && <em class="book-mark">{text.favoured}</em>}
          </span>
        </button>
      ))}
    </div>
  );
}

function Study({ title }: { title: TitleId }): VNode | null {
  const text = pickerText.value.page;
  const { career } = usePlay();
  if (!knows(career, title)) {
    return (
      <ActionButton look="green" action={{ type: 'mend', title }}>
        {text.mend(describeCost(MENDING))}
      </ActionButton>
    );
  }
  if (career.books.learnt.includes(title)) return null;
  return (
    <ActionButton look="ghost" action={{ type: 'read', title }}>
      {text.read(energyToRead(career))}
    </ActionButton>
  );
}

/** A title's page, where it is read, mended, and put on the table or picked. */
export function TitleDialog({
  title,
  choice,
  onClose,
}: {
  title: TitleId;
  choice?: Choice | undefined;
  onClose(): void;
}): VNode {
  const isKnown = knows(usePlay().career, title);
  return (
    <Dialog title={titleText.value[title].name} class="title-dialog" onClose={onClose}>
      <TitlePage title={title}>
        <Study title={title} />
      </TitlePage>
      {!choice && isKnown && <Swap title={title} onDone={onClose} />}
      <div class="buttons picker-foot">
        <Button onClick={onClose}>{pickerText.value.close}</Button>
        {choice && <ChoiceButton title={title} choice={choice} />}
      </div>
    </Dialog>
  );
}
