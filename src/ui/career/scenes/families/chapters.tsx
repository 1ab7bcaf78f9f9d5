import type { VNode } from 'preact';
import { Cover } from '../../../../art/books/cover.tsx';
import { ChapterPicture } from '../../../../art/scenes/chapter-picture.tsx';
import type { ChapterId } from '../../../../sim/career/content/scenes/chapters.ts';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { titleText } from '../../../../text/bundles/career/books.ts';
import { chapterScripts } from '../../../../text/bundles/career/scenes/chapters.ts';
import { storyText } from '../../../../text/bundles/career/scenes/common.ts';
import { Panel } from '../../parts/item.tsx';
import { usePlay } from '../../play.ts';
import { ownerLooks } from '../../staging.ts';
import { signerName } from '../people.ts';
import type { Moment, Telling } from '../telling.ts';

/** The line at which each picture shows what its chapter brings: in the last, the windows on the hill. */
const REVEALED_AT: Readonly<Record<ChapterId, number>> = { tudung: 2, potret: 10, pinisi: 6, lampion: 13, kartu: 7 };

function Picture({ id, label, line, speaker }: Moment<ChapterId>): VNode {
  return (
    <ChapterPicture
      chapter={id}
      label={label}
      owner={ownerLooks(usePlay().career)}
      speaker={speaker}
      isRevealed={line >= REVEALED_AT[id]}
    />
  );
}

function SignedCard({ title, name }: { title: TitleId; name: string }): VNode {
  return (
    <li>
      <Cover title={title} />
      {titleText.value[title].name} <em>{name}</em>
    </li>
  );
}

/** In the order that they were signed, and Ana's last. */
function AllCards({ id, played: { choice } }: Moment<ChapterId>): VNode | null {
  const text = storyText.value;
  const { cards } = usePlay().career.books;
  if (id !== 'kartu') return null;
  return (
    <Panel title={text.ana.cards}>
      <ul class="all-cards">
        {(Object.keys(cards) as TitleId[]).map((title) => (
          <SignedCard key={title} title={title} name={signerName(cards[title]?.readers[0] ?? null)} />
        ))}
        {choice && 'book' in choice && <SignedCard title={choice.book} name={text.people.ana} />}
      </ul>
    </Panel>
  );
}

export const telling: Telling<ChapterId> = { scripts: chapterScripts, Picture, Afterword: AllCards };
