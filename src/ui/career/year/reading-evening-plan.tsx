import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { GUEST_LOOKS } from '../../../art/year/guests.ts';
import { costOfProgramme, tasteOf } from '../../../sim/career/books/reading-evenings.ts';
import { GUEST_IDS, GUESTS, READING_EVENINGS } from '../../../sim/career/content/reading-evenings.ts';
import { about } from '../../../sim/career/content/things.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import type { Programme } from '../../../sim/career/core/books.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { paperText } from '../../../text/bundles/career/newspaper.ts';
import { pickerText } from '../../../text/bundles/career/picker.ts';
import { guestText, readingText } from '../../../text/bundles/career/year-pages.ts';
import { Live } from '../../parts/live.tsx';
import { TitlePicker } from '../books/picker/title-picker.tsx';
import { describeCost, nameOf } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { FocusedHeading } from '../parts/focused-heading.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { usePlay } from '../play.ts';
import { ReservedThing } from '../things/reserved.tsx';
import { AudienceNotice } from './audience.tsx';
import { ReadingEveningPicture } from './reading-evening-picture.tsx';

interface StepProps {
  readonly programme: Programme;
  onChange(change: Partial<Programme>): void;
}

function Guests({ programme, onChange }: StepProps): VNode {
  const text = readingText.value;
  return (
    <>
      {GUEST_IDS.map((guest) => (
        <button
          key={guest}
          type="button"
          class="pickable guest"
          aria-pressed={guest === programme.guest}
          onClick={() => onChange({ guest })}
        >
          <Portrait looks={GUEST_LOOKS[guest]} size={48} />
          <span>
            <strong>{guestText.value[guest].name}</strong>{' '}
            <em class="book-mark">{text.fee(text.kinds[GUESTS[guest].kind], GUESTS[guest].fee)}</em>{' '}
            <span class="blurb">{guestText.value[guest].about}</span>
          </span>
        </button>
      ))}
    </>
  );
}

function Titles({ programme: { titles }, onChange }: StepProps): VNode {
  // A fourth takes the place of the first.
  const toggled = (title: TitleId): TitleId[] =>
    titles.includes(title)
      ? titles.filter((other) => other !== title)
      : [...titles, title].slice(-READING_EVENINGS.titles);
  return (
    <TitlePicker
      titles={usePlay().career.books.known}
      choice={{
        verb: pickerText.value.choose,
        chosen: titles,
        onChoose: (title) => onChange({ titles: toggled(title) }),
      }}
    />
  );
}

function Snacks({ programme, onChange }: StepProps): VNode {
  const text = readingText.value;
  const dishes = thingsIn(usePlay().career.home.store).flatMap((thing) => about(thing).dish?.id ?? []);
  return (
    <>
      {[...dishes, null].map((snack) => (
        <button
          key={snack}
          type="button"
          class="pickable"
          aria-pressed={snack === programme.snack}
          onClick={() => onChange({ snack })}
        >
          <strong>{snack ? nameOf(snack) : text.tea}</strong>{' '}
          {snack && <em class="book-mark">{text.tastes[tasteOf(snack)]}</em>} {snack && <ReservedThing thing={snack} />}
        </button>
      ))}
      {!dishes.length && <p class="help">{text.noDishes}</p>}
    </>
  );
}

const STEPS = { guest: Guests, titles: Titles, snack: Snacks };

export function ReadingEveningPlan(): VNode {
  const text = readingText.value;
  const { day } = usePlay().career;
  const step = useSignal<keyof typeof STEPS>('guest');
  const plan = useSignal<Programme>({ guest: 'mbahJum', titles: [], snack: null });
  const programme = plan.value;
  const Step = STEPS[step.value];
  return (
    <div class="spread evening-plan">
      <div class="stack">
        <div class="unseen">
          <FocusedHeading>{paperText.value.tonight.evening}</FocusedHeading>
        </div>
        <ReadingEveningPicture programme={programme} />
        <AudienceNotice label={text.audience} day={day} />
      </div>
      <div class="stack">
        <Tabs
          label={text.stepsLabel}
          names={text.steps}
          current={step.value}
          onChoose={(chosen) => {
            step.value = chosen;
          }}
        />
        <div class="card picker">
          <Step
            programme={programme}
            onChange={(change) => {
              plan.value = { ...programme, ...change };
            }}
          />
        </div>
        <div class="card curtain">
          <p class="help" aria-live="polite">
            <Live>{`${text.chosen(programme.titles.length, READING_EVENINGS.titles)} · ${describeCost(costOfProgramme(programme))}`}</Live>
          </p>
          <ActionButton look="accent" action={{ type: 'hostReadingEvening', ...programme }}>
            {text.begin}
          </ActionButton>
        </div>
      </div>
    </div>
  );
}
