import type { VNode } from 'preact';
import { AnasPortrait } from '../../../art/people/ana.tsx';
import { Portrait } from '../../../art/people/figure.tsx';
import type { Looks } from '../../../art/people/looks.ts';
import { Book } from '../books/book.tsx';
import type { Beat } from './beats.ts';

export interface Speakers {
  readonly names: Readonly<Record<string, string>>;
  readonly looks: Readonly<Record<string, Looks>>;
}

/** One beat: someone's words beside their face, the narrator's alone, or the book that was chosen. */
export function Said({ beat, speakers, size }: { beat: Beat; speakers: Speakers; size: number }): VNode | null {
  if (beat.kind === 'choice') return null;
  if (beat.kind === 'book') return <Book title={beat.book} />;
  const [who, words, mood] = beat.line;
  const looks = speakers.looks[who];
  if (!looks) return <p class="narration">{words}</p>;
  return (
    <div class={who === 'ana' ? 'said in-her-hand' : 'said'}>
      {who === 'ana' ? <AnasPortrait size={size} /> : <Portrait looks={looks} mood={mood} size={size} />}
      <p>
        <strong>{speakers.names[who]}</strong> {words}
      </p>
    </div>
  );
}
