import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TitleId } from '../../../../sim/career/content/titles.ts';
import { booksText } from '../../../../text/bundles/career/books.ts';
import type { Choice } from './browsing.ts';
import { useBrowsing } from './browsing.ts';
import { Entries } from './entries.tsx';
import { Finder } from './finder.tsx';
import { TitleDialog } from './title-dialog.tsx';

interface Props {
  titles: readonly TitleId[];
  /** Without one, the titles are only there to be opened. */
  choice?: Choice;
  startsWithCovers?: boolean;
}

/** The picker as part of a page. */
export function TitlePicker({ titles, choice, startsWithCovers }: Props): VNode {
  const browsing = useBrowsing(startsWithCovers);
  const open = browsing.open.value;
  return (
    <>
      <Finder titles={titles} browsing={browsing} choice={choice} />
      {open && (
        <TitleDialog
          title={open}
          choice={choice}
          onClose={() => {
            browsing.open.value = undefined;
          }}
        />
      )}
    </>
  );
}

/** A few covers with their names, each of which opens its page. */
export function CoverGrid({
  titles,
  markOf,
}: {
  titles: readonly TitleId[];
  markOf?(title: TitleId): string | false;
}): VNode {
  const [open, setOpen] = useState<TitleId>();
  return (
    <>
      <div class="few-covers">
        <Entries
          titles={titles}
          label={booksText.value.catalogue.tabs.judul}
          asCovers
          markOf={markOf}
          onOpen={setOpen}
        />
      </div>
      {open && <TitleDialog title={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
