import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CareerAction } from '../../../sim/career/actions.ts';
import { TABLE } from '../../../sim/career/content/book-settings.ts';
import { TITLE_IDS, type TitleId } from '../../../sim/career/content/titles.ts';
import { careerText } from '../../../text/bundles/career/common.ts';
import { pickerText } from '../../../text/bundles/career/picker.ts';
import { Button } from '../../parts/button.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import type { Happened } from '../play.ts';
import { usePlay } from '../play.ts';
import { useBrowsing } from './picker/browsing.ts';
import { PickerDialog } from './picker/picker-dialog.tsx';

interface Props {
  /** Of the dialog. */
  heading: string;
  /** What the book is for. */
  help: string;
  titles: readonly TitleId[];
  actionFor(title: TitleId): CareerAction;
  onDone?(happened: Happened, title: TitleId): void;
  children: ComponentChildren;
}

function Titles({ heading, help, titles, actionFor, onClose }: Props & { onClose(title?: TitleId): void }): VNode {
  const play = usePlay();
  return (
    <PickerDialog
      heading={heading}
      purpose={<p class="tale">{help}</p>}
      titles={titles}
      choice={{ verb: pickerText.value.choose, whyNot: (title) => play.whyNot(actionFor(title)), onChoose: onClose }}
      browsing={useBrowsing()}
      isSearched={titles.length > TABLE.placesLater}
      onClose={() => onClose()}
    >
      <Button onClick={() => onClose()}>{careerText.value.cancel}</Button>
    </PickerDialog>
  );
}

/** A button for an action that is done with a book, which it lets the player choose by cover and blurb. */
export function ChooseTitle(props: Props): VNode {
  const { titles, actionFor, onDone, children } = props;
  const play = usePlay();
  const [isOpen, setOpen] = useState(false);
  const lackOf = (title: TitleId): string | undefined => play.whyNot(actionFor(title));
  // With no title to offer, any other lets the rule say so.
  const first = titles[0] ?? (TITLE_IDS[0] as TitleId);
  const lack = lackOf(first);
  // What every title lacks is said at the button. What only some lack is said beside each.
  const differs = !!lack && titles.some((title) => lackOf(title) !== lack);

  async function close(title?: TitleId): Promise<void> {
    setOpen(false);
    const happened = title && (await play.attempt(actionFor(title)));
    if (happened) onDone?.(happened, title);
  }

  return (
    <>
      {differs ? (
        <div class="action">
          <Button look="dark" onClick={() => setOpen(true)}>
            {children}
          </Button>
        </div>
      ) : (
        <ActionButton action={actionFor(first)} instead={() => setOpen(true)}>
          {children}
        </ActionButton>
      )}
      {isOpen && <Titles {...props} onClose={close} />}
    </>
  );
}
