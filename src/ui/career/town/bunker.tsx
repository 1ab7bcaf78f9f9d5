import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { cycle } from '../../../art/kit/palette.ts';
import { BUNKER } from '../../../sim/career/content/riddles.ts';
import { isRare, TITLE_IDS } from '../../../sim/career/content/titles.ts';
import { pagesFound } from '../../../sim/career/core/books.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { anaText } from '../../../text/bundles/career/finds.ts';
import { mineText } from '../../../text/bundles/career/mine.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { undergroundText } from '../../../text/bundles/career/underground.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { BookCover } from '../books/book.tsx';
import { describeMoodLift } from '../gains.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';

function Diary(): VNode {
  const { title, entries, play, next } = mineText.value.diary;
  const heard = useSignal(0);
  return (
    <Panel title={title}>
      <Tale>{heard.value ? cycle(entries, heard.value - 1) : ''}</Tale>
      <Button look="accent" onClick={() => heard.value++}>
        <Live>{heard.value % entries.length ? next : play}</Live>
      </Button>
    </Panel>
  );
}

function SideB(): VNode {
  const text = undergroundText.value.tapes;
  const play = usePlay();
  const pages = pagesFound(play.career);
  return (
    <Panel title={text.title} help={text.help(pages.length, TITLE_IDS.filter(isRare).length)}>
      {pages.map((page) => {
        const title = titleText.value[page].name;
        const tape = {
          title,
          detail: anaText.value.pages[page],
          tips: [`Ana: “${text.answers[page]}”`],
          confirm: questText.value.onward,
          told: true,
        };
        return (
          <Item key={page} title={title} picture={<BookCover title={page} />}>
            <Button onClick={() => play.ask(tape)}>{text.play}</Button>
          </Item>
        );
      })}
    </Panel>
  );
}

/** What Ana left in working order. */
export function Bunker(): VNode {
  const text = undergroundText.value;
  const play = usePlay();
  const [[locker], , [shower]] = text.riddles.bunker.sights;
  return (
    <>
      <Diary />
      <div class="card">
        <Item title={shower} detail={text.shower.detail(describeMoodLift(play.career, BUNKER.showerMood))}>
          <ActionButton action={{ type: 'shower' }} onDone={play.sayWhatCame}>
            {text.shower.button}
          </ActionButton>
        </Item>
        {play.career.mine.solved.includes('bunker') && (
          <Item title={locker} detail={text.suit(BUNKER.suitOdds * 100)} />
        )}
      </div>
      <SideB />
    </>
  );
}
