import type { VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { GUEST_LOOKS } from '../../../art/year/guests.ts';
import { audienceOn, delightsGuest, pleases, starCount, starsFor } from '../../../sim/career/books/reading-evenings.ts';
import { AUDIENCES } from '../../../sim/career/content/reading-evenings.ts';
import type { Trait } from '../../../sim/career/content/traits.ts';
import type { ReadingEvening } from '../../../sim/career/core/books.ts';
import { nextMonday } from '../../../sim/career/core/calendar.ts';
import { traitsWanted } from '../../../sim/career/core/judge.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { audienceText, guestText, readingText } from '../../../text/bundles/career/year-pages.ts';
import { describeGains } from '../gains.ts';
import { nameOf } from '../names.ts';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { AudienceNotice } from './audience.tsx';
import { BackToShop } from './back-to-shop.tsx';
import { ReadingEveningPicture } from './reading-evening-picture.tsx';

/** For each star, why it was won or what would have won it. */
function reasonsFor(evening: ReadingEvening): { isWon: boolean; words: string }[] {
  const { why, kinds, tastes } = readingText.value;
  const { day, guest, titles, snack } = evening;
  const { kind, wants, taste } = AUDIENCES[audienceOn(day)];
  const won = starsFor(evening, day);
  const flat = titles.filter((title) => !pleases(title, day)).map((title) => titleText.value[title].name);
  const traitName = (trait: Trait): string => traitText.value[trait].name;
  const wanted = traitsWanted(wants).map(traitName).join(' / ');
  const avoided = (wants.none ?? []).map(traitName).map(why.avoid).join(' ');
  return [
    { isWon: won.guest, words: won.guest ? why.guest(guestText.value[guest].name) : why.wrongGuest(kinds[kind]) },
    { isWon: won.titles, words: won.titles ? why.titles : `${why.wrongTitles(flat.join(', '), wanted)} ${avoided}` },
    { isWon: won.snack, words: won.snack && snack ? why.snack(nameOf(snack)) : why.wrongSnack(tastes[taste]) },
  ];
}

export function ReadingEveningPlayed({ evening }: { evening: ReadingEvening }): VNode {
  const text = readingText.value;
  const { day, guest, seated, gains } = evening;
  const stars = starCount(evening, day);
  const { name, opens, delighted } = guestText.value[guest];
  return (
    <div class="spread">
      <ReadingEveningPicture programme={evening} played={{ seated, stars }} />
      <div class="stack">
        <div class="card stack unfolding">
          <div class="quote">
            <Portrait looks={GUEST_LOOKS[guest]} mood="glad" size={56} />
            <p>
              <strong>{name}</strong> <q>{delightsGuest(evening) ? `${opens} ${delighted}` : opens}</q>
            </p>
          </div>
          {reasonsFor(evening).map(({ isWon, words }) => (
            <p key={words} class="reason">
              <i aria-hidden="true">{isWon ? '★' : '☆'}</i> {words}
            </p>
          ))}
          <div>
            <FocusedHeading>{text.stars(stars)}</FocusedHeading>
            <p class="tale">{audienceText.value[audienceOn(day)].afterwards[Math.max(0, stars - 1)]}</p>
            <p class="gains">{describeGains(gains)}</p>
          </div>
        </div>
        <AudienceNotice label={text.nextAudience} day={nextMonday(day)} />
        <BackToShop />
      </div>
    </div>
  );
}
