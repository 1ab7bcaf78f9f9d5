import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { Engine } from '../../engine/engine.ts';
import { exportAll } from '../../modes/transfer.ts';
import { settingsText } from '../../text/bundles/settings.ts';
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

/** Safari takes the call only inside the tap, so it is made at once, with a promise of the text. */
async function copyToClipboard(exported: Promise<string>): Promise<void> {
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await exported);
  const blob = exported.then((text) => new Blob([text], { type: 'text/plain' }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
}

export function useExport(engine: Engine): Exporter {
  const text = settingsText.value.export;
  const message = useSignal<Message | undefined>(undefined);
  const shown = useSignal<string | undefined>(undefined);

  /** `deliver` is called inside the tap. Its promise rejects where there is nothing to export. */
  const by = (deliver: (exported: Promise<string>) => Promise<string | undefined>) => async (): Promise<void> => {
    shown.value = undefined;
    message.value = { text: settingsText.value.working };
    const exporting = exportAll(engine, new Date());
    try {
      const said = await deliver(exporting.then((made) => (made.isBlank ? Promise.reject() : made.text)));
      const { isWhole } = await exporting;
      message.value = isWhole ? (said ? { text: said } : undefined) : { text: text.notWhole, failed: true };
    } catch {
      const isBlank = await exporting.then(({ isBlank }) => isBlank).catch(() => false);
      message.value = { text: isBlank ? text.blank : text.failed, failed: true };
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
        return undefined;
      } catch (error) {
        if ((error as Error).name === 'AbortError') return undefined;
        download(exportFile(exported, FILE_NAME));
        return `${text.shareRefused} ${text.downloaded}`;
      }
    }),
    copy: by(async (exported) => {
      try {
        await copyToClipboard(exported);
        return text.copied;
      } catch {
        shown.value = await exported;
        return text.copyByHand;
      }
    }),
  };
}
