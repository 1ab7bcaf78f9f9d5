// The three choices of a reading evening, each in a dialog over its programme.

import type { ComponentChildren, VNode } from 'preact';
import { Portrait } from '../../../art/people/figure.tsx';
import { GUEST_LOOKS } from '../../../art/year/guests.ts';
import { audienceOn, tasteOf } from '../../../sim/career/books/reading-evenings.ts';
import { GUEST_IDS, GUESTS, READING_EVENINGS } from '../../../sim/career/content/reading-evenings.ts';
import { about } from '../../../sim/career/content/things.ts';
import type { TitleId } from '../../../sim/career/content/titles.ts';
import type { Programme } from '../../../sim/career/core/books.ts';
import { thingsIn } from '../../../sim/career/core/inventory.ts';
import { pickerText } from '../../../text/bundles/career/picker.ts';
import { audienceText, guestText, readingText } from '../../../text/bundles/career/year-pages.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Live } from '../../parts/live.tsx';
import { useBrowsing } from '../books/picker/browsing.ts';
import { PickerDialog } from '../books/picker/picker-dialog.tsx';
import { nameOf } from '../names.ts';
import { usePlay } from '../play.ts';
import { ReservedThing } from '../things/reserved.tsx';

export type Change = (programme: Programme) => Partial<Programme>;

interface Props {
  readonly programme: Programme;
  onChange(change: Change): void;
  onClose(): void;
}

function Notice(): VNode {
  return <p class="tale">{audienceText.value[audienceOn(usePlay().career.day)].notice}</p>;
}

/** One tap chooses, and closes it. */
function Options({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Notice />
      {children}
      <Button onClick={onClose}>{readingText.value.done}</Button>
    </Dialog>
  );
}

export function Guests({ programme, onChange, onClose }: Props): VNode {
  const text = readingText.value;
  return (
    <Options title={text.steps.guest} onClose={onClose}>
      {GUEST_IDS.map((guest) => (
        <button
          key={guest}
          type="button"
          class="pickable guest"
          aria-pressed={guest === programme.guest}
          onClick={() => {
            onChange(() => ({ guest }));
            onClose();
          }}
        >
          <Portrait looks={GUEST_LOOKS[guest]} size={48} />
          <span>
            <strong>{guestText.value[guest].name}</strong>{' '}
            <em class="book-mark">{text.fee(text.kinds[GUESTS[guest].kind], GUESTS[guest].fee)}</em>{' '}
            <span class="blurb">{guestText.value[guest].about}</span>
          </span>
        </button>
      ))}
    </Options>
  );
}

/** A fourth takes the place of the first. */
function toggled(titles: readonly TitleId[], title: TitleId): TitleId[] {
  return titles.includes(title)
    ? titles.filter((other) => other !== title)
    : [...titles, title].slice(-READING_EVENINGS.titles);
}

export function Titles({ programme, onChange, onClose }: Props): VNode {
  const text = readingText.value;
  return (
    <PickerDialog
      heading={text.steps.titles}
      purpose={<Notice />}
      titles={usePlay().career.books.known}
      choice={{
        verb: pickerText.value.choose,
        chosen: programme.titles,
        onChoose: (title) => onChange(({ titles }) => ({ titles: toggled(titles, title) })),
      }}
      browsing={useBrowsing()}
      isSearched
      onClose={onClose}
    >
      <Button look="dark" onClick={onClose}>
        <Live>{`${text.done} (${programme.titles.length}/${READING_EVENINGS.titles})`}</Live>
      </Button>
    </PickerDialog>
  );
}

export function Snacks({ programme, onChange, onClose }: Props): VNode {
  const text = readingText.value;
  const dishes = thingsIn(usePlay().career.home.store).flatMap((thing) => about(thing).dish?.id ?? []);
  return (
    <Options title={text.steps.snack} onClose={onClose}>
      {[...dishes, null].map((snack) => (
        <button
          key={snack}
          type="button"
          class="pickable"
          aria-pressed={snack === programme.snack}
          onClick={() => {
            onChange(() => ({ snack }));
            onClose();
          }}
        >
          <strong>{snack ? nameOf(snack) : text.tea}</strong>{' '}
          {snack && <em class="book-mark">{text.tastes[tasteOf(snack)]}</em>} {snack && <ReservedThing thing={snack} />}
        </button>
      ))}
    </Options>
  );
}
