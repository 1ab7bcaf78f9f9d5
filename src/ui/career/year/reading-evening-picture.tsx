import { isSigned } from '../../../sim/career/core/cards.ts';
import './evening.css';
import type { VNode } from 'preact';
import { CoverArt } from '../../../art/books/cover.tsx';
import { CAST } from '../../../art/people/cast.ts';
import { looksFrom } from '../../../art/people/looks.ts';
import { ReadingEvening } from '../../../art/year/reading-evening.tsx';
import type { ResidentId } from '../../../sim/career/content/residents.ts';
import type { Programme } from '../../../sim/career/core/books.ts';
import { weekOf, weeksBefore } from '../../../sim/career/core/calendar.ts';
import { branch } from '../../../sim/luck.ts';
import { readingText } from '../../../text/bundles/career/year-pages.ts';
import { usePlay } from '../play.ts';
import { ownerLooks } from '../staging.ts';

const SEATS = 9;

interface Props {
  readonly programme: Programme;
  /** Once it has begun. */
  readonly played?: { readonly seated: readonly ResidentId[]; readonly stars: number };
}

export function ReadingEveningPicture({ programme: { guest, titles, snack }, played }: Props): VNode {
  const { career } = usePlay();
  const audience = Array.from({ length: played ? SEATS : 0 }, (_, seat) => {
    const resident = played?.seated[seat];
    return resident ? CAST[resident] : looksFrom(branch(branch(career.seed, weeksBefore(career.day)), seat));
  });
  return (
    <div class="picture">
      <ReadingEvening
        label={readingText.value.picture}
        week={weekOf(career.day)}
        guest={guest}
        owner={ownerLooks(career)}
        audience={audience}
        covers={titles.map((title) => CoverArt({ title, isSigned: isSigned(career, title) }))}
        snack={snack ?? undefined}
        stars={played?.stars}
      />
    </div>
  );
}
