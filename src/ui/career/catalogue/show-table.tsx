import type { VNode } from 'preact';
import { present } from '../../../art/kit/painted/sprite.ts';
import { booksText, titleText } from '../../../text/bundles/career/books.ts';
import { ownText } from '../../../text/bundles/career/common.ts';
import { shellText } from '../../../text/bundles/front.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Share, siteAddress } from '../../parts/share.tsx';
import { addressOf } from '../addresses.ts';
import { givenName, shopNameOf } from '../own/names.ts';
import { usePlay } from '../play.ts';
import { tablePicture } from './table-picture.tsx';

/** A picture of the shop and its table, to share. */
export function ShowTable({ onClose }: { onClose(): void }): VNode {
  const text = booksText.value.catalogue.showTable;
  const { career } = usePlay();
  const { day, books } = career;
  const keepers = present([givenName(career, 'owner'), givenName(career, 'cat')]);
  const heading = present([text.heading(day), keepers.length > 0 && ownText.value.keptBy(keepers)]).join(' · ');
  const names = books.table.map((title) => titleText.value[title].name);
  const message = [
    `${shopNameOf(career)} · ${heading}`,
    ...names.map((name) => `• ${name}`),
    text.invitation,
    siteAddress() + addressOf(),
  ].join('\n');
  const draw = () => tablePicture(career, heading, text.invitation);
  return (
    <Dialog title={booksText.value.table} onClose={onClose}>
      <Share label={text.share} message={message} draw={draw} isLarge />
      <Button onClick={onClose}>{shellText.value.close}</Button>
    </Dialog>
  );
}
