import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Portrait } from '../../../art/people/figure.tsx';
import { GUEST_LOOKS } from '../../../art/year/guests.ts';
import { costOfProgramme, plannedProgramme, tasteOf } from '../../../sim/career/books/reading-evenings.ts';
import { GUESTS, READING_EVENINGS } from '../../../sim/career/content/reading-evenings.ts';
import { countOf } from '../../../sim/career/core/inventory.ts';
import { titleText } from '../../../text/bundles/career/books.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { guestText, readingText } from '../../../text/bundles/career/year-pages.ts';
import { Button } from '../../parts/button.tsx';
import { Live } from '../../parts/live.tsx';
import { describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { usePlay } from '../play.ts';
import { AudienceNotice } from './audience.tsx';
import { type Change, Guests, Snacks, Titles } from './programme-choices.tsx';
import { ReadingEveningPicture } from './reading-evening-picture.tsx';

const CHOICES = { guest: Guests, titles: Titles, snack: Snacks };
type Part = keyof typeof CHOICES;

interface LineProps {
  part: Part;
  isUndecided?: boolean;
  onChoose(part: Part): void;
  children: ComponentChildren;
}

function Line({ part, isUndecided, onChoose, children }: LineProps): VNode {
  const { steps, choose, change } = readingText.value;
  return (
    <div class="programme-line" role="group" aria-label={steps[part]}>
      <div>
        <small>{steps[part]}</small>
        {children}
      </div>
      <Button look={isUndecided ? 'dark' : 'ghost'} onClick={() => onChoose(part)}>
        <Live>{isUndecided ? choose : change}</Live>
      </Button>
    </div>
  );
}

/** The whole programme is on one card, and the way to begin comes after all of it. */
export function ReadingEveningPlan(): VNode {
  const text = readingText.value;
  const play = usePlay();
  const { career } = play;
  const [choosing, setChoosing] = useState<Part>();
  const programme = plannedProgramme(career);
  const { guest, titles, snack } = programme;
  const eaten = !snack && career.books.programme.snack;
  const hasDishes = countOf(career.home.store, 'dish') > 0;
  // A tap may come before the last one is saved, and must build on it.
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  function plan(change: Change): void {
    saving.current = saving.current.then(() => {
      const planned = plannedProgramme(play.career);
      return play.act({ type: 'planReadingEvening', ...planned, ...change(planned) });
    });
  }
  const Choice = choosing && CHOICES[choosing];
  return (
    <div class="spread evening-plan">
      <div class="stack">
        <ReadingEveningPicture programme={programme} />
        <AudienceNotice label={text.audience} day={career.day} />
      </div>
      <section class="programme" aria-label={text.stepsLabel}>
        <FocusedHeading>{paperText.value.tonight.evening}</FocusedHeading>
        <Line part="guest" onChoose={setChoosing}>
          <p class="guest" key={guest}>
            <Portrait looks={GUEST_LOOKS[guest]} size={44} />
            <span>
              <strong>{guestText.value[guest].name}</strong> <em>{text.kinds[GUESTS[guest].kind]}</em>
            </span>
          </p>
        </Line>
        <Line part="titles" isUndecided={titles.length < READING_EVENINGS.titles} onChoose={setChoosing}>
          <ol>
            {titles.map((title) => (
              <li key={title}>{titleText.value[title].name}</li>
            ))}
          </ol>
          {titles.length < READING_EVENINGS.titles && (
            <em key={titles.length}>{text.chosen(titles.length, READING_EVENINGS.titles)}</em>
          )}
        </Line>
        <Line part="snack" isUndecided={!snack && hasDishes} onChoose={setChoosing}>
          <p key={snack}>
            <strong>{snack ? nameOf(snack) : text.tea}</strong>{' '}
            <em>
              {snack ? text.tastes[tasteOf(snack)] : eaten ? text.gone(nameOf(eaten)) : !hasDishes && text.noDishes}
            </em>
          </p>
        </Line>
        <p class="help" aria-live="polite">
          <Live>{paperText.value.costs(describeCost(costOfProgramme(programme)))}</Live>
        </p>
        <ActionButton look="accent" action={{ type: 'hostReadingEvening', ...programme }}>
          {text.begin}
        </ActionButton>
      </section>
      {Choice && <Choice programme={programme} onChange={plan} onClose={() => setChoosing(undefined)} />}
    </div>
  );
}
