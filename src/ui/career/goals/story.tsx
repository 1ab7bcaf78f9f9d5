import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Cover, UnknownCover } from '../../../art/books/cover.tsx';
import { whereToLook } from '../../../sim/career/books/missing.ts';
import { CHAPTER_IDS, CHAPTERS, type ChapterId } from '../../../sim/career/content/scenes/chapters.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import { cardsSigned, unsignedTitles } from '../../../sim/career/core/cards.ts';
import type { SceneId } from '../../../sim/career/scenes/all.ts';
import { nextChapter } from '../../../sim/career/scenes/chapters.ts';
import { scenesDue, scenesSeen } from '../../../sim/career/scenes/rules.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { sceneHeadings, storyText } from '../../../text/bundles/career/scenes/common.ts';
import { Button } from '../../parts/button.tsx';
import { addressOf, goTo, scenePath } from '../addresses.ts';
import { TitleDialog } from '../books/picker/title-dialog.tsx';
import { Item, Meter, Panel } from '../parts/item.tsx';
import { usePlay } from '../play.ts';
import { Invitation } from '../scenes/invitation.tsx';
import { wayToTitles } from './directions.ts';

function nameOf(id: SceneId): string {
  const { title } = sceneHeadings.value[id];
  const number = CHAPTER_IDS.indexOf(id as ChapterId) + 1;
  return number ? storyText.value.ana.chapter(number, title) : title;
}

/** Another title each day, so that one which is hard to place doesn't stand there for weeks. */
function WithoutReader(): VNode | null {
  const text = storyText.value.ana;
  const { career } = usePlay();
  const [open, setOpen] = useState<TitleId>();
  const unsigned = unsignedTitles(career);
  const title = unsigned[career.day % unsigned.length];
  if (!title) return null;
  return (
    <Item title={titleText.value[title].name} detail={text.lacksReader} picture={<Cover title={title} />}>
      <Button onClick={() => setOpen(title)}>{text.look}</Button>
      {open && <TitleDialog title={open} onClose={() => setOpen(undefined)} />}
    </Item>
  );
}

function StillMissing(): VNode | null {
  const text = storyText.value.ana;
  const { career } = usePlay();
  const where = whereToLook(career);
  if (!where) return null;
  const way = wayToTitles(career, where);
  return (
    <Item title={text.missing} detail={text.lacksTitle[where]} picture={<UnknownCover />}>
      {way && <Button onClick={() => goTo(...way)}>{questText.value.go}</Button>}
    </Item>
  );
}

function NextChapter({ id }: { id: ChapterId }): VNode {
  const text = storyText.value.ana;
  const { career } = usePlay();
  const [signed, needed] = [cardsSigned(career), CHAPTERS[id].cards];
  if (scenesDue(career).includes(id)) return <Invitation id={id} title={nameOf(id)} />;
  if (signed >= needed) return <Item title={nameOf(id)} detail={text.tomorrow} />;
  return (
    <>
      <Item
        title={nameOf(id)}
        detail={text.progress(signed, needed)}
        below={<Meter label={nameOf(id)} value={signed} max={needed} />}
      />
      <WithoutReader />
      {career.books.known.length < needed && <StillMissing />}
    </>
  );
}

function ReadAgain(): VNode | null {
  const seen = scenesSeen(usePlay().career);
  if (!seen.length) return null;
  return (
    <details class="read-again">
      <summary>{storyText.value.ana.again(seen.length)}</summary>
      {seen.map((id) => (
        <a key={id} href={addressOf(...scenePath(id))}>
          {nameOf(id)}
        </a>
      ))}
    </details>
  );
}

/** The next of Ana's chapters and the way to it, and every scene that has been seen. */
export function Story(): VNode {
  const text = storyText.value.ana;
  const next = nextChapter(usePlay().career);
  return (
    <Panel title={text.title} help={next ? undefined : text.told}>
      <div class="story">{next && <NextChapter id={next} />}</div>
      <ReadAgain />
    </Panel>
  );
}
