import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { Engine } from '../../engine/engine.ts';
import { type Exported, exportAll } from '../../modes/export.ts';
import { settingsText } from '../../text/bundles/settings.ts';
import { namesOfSaves } from '../../text/save-names.ts';
import { copyText } from '../parts/copy-text.ts';
import { download, exportFile, FILE_NAME } from './export-file.ts';
import type { Message } from './parts.tsx';

export interface Exporter {
  readonly message: ReadonlySignal<Message | undefined>;
  /** The export, where it has to be copied by hand. */
  readonly shown: ReadonlySignal<string | undefined>;
  download(): Promise<void>;
  share(): Promise<void>;
  copy(): Promise<void>;
}

const isBlank = ({ holds, unkept }: Exported): boolean => !holds.length && !unkept;

/** What the export lacks comes first, then what it holds, and then where it went. */
function reportOn(made: Exported, delivery: string): Message {
  const text = settingsText.value.export;
  const contents = [...namesOfSaves(made.holds), ...(made.unkept ? [text.unkept(made.unkept)] : [])];
  const sentences = [
    made.lacks.length && text.lacks(namesOfSaves(made.lacks)),
    contents.length && text.holds(contents),
    delivery,
  ];
  return { text: sentences.filter(Boolean).join(' '), failed: made.lacks.length > 0 || isBlank(made) };
}

export function useExport(engine: Engine): Exporter {
  const text = settingsText.value.export;
  const message = useSignal<Message | undefined>(undefined);
  const shown = useSignal<string | undefined>(undefined);

  /** `deliver` is called inside the tap, with a promise that rejects on a blank export. If cancelled, it says nothing. */
  const by = (deliver: (exported: Promise<string>) => Promise<string | undefined>) => async (): Promise<void> => {
    shown.value = undefined;
    message.value = { text: settingsText.value.working };
    const exporting = exportAll(engine, new Date());
    try {
      const said = await deliver(exporting.then((made) => (isBlank(made) ? Promise.reject() : made.text)));
      const made = await exporting;
      message.value = said === undefined ? undefined : reportOn(made, said);
    } catch {
      const made = await exporting.catch(() => undefined);
      message.value =
        made && isBlank(made)
          ? reportOn(made, made.lacks.length ? text.nothingElse : text.blank)
          : { text: text.failed, failed: true };
    }
  };

  return {
    message,
    shown,
    download: by(async (exported) => {
      download(exportFile(await exported, FILE_NAME));
      return text.downloaded;
    }),
    share: by(async (exporting) => {
      const exported = await exporting;
      const files = [exportFile(exported, FILE_NAME, 'txt')];
      try {
        await navigator.share(navigator.canShare?.({ files }) ? { files } : { text: exported });
        return '';
      } catch (error) {
        if ((error as Error).name === 'AbortError') return undefined;
        download(exportFile(exported, FILE_NAME));
        return `${text.shareRefused} ${text.downloaded}`;
      }
    }),
    copy: by(async (exported) => {
      try {
        await copyText(exported);
        return text.copied;
      } catch {
        shown.value = await exported;
        return text.copyByHand;
      }
    }),
  };
}
