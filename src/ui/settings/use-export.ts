import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { Engine } from '../../engine/engine.ts';
import { exportAll, isBlank } from '../../engine/transfer.ts';
import { settingsText } from '../../text/settings.ts';
import { download, exportFile } from './export-file.ts';
import type { Message } from './parts.tsx';

const text = settingsText.export;
export const FILE_NAME = 'toko-buku-senja';

export interface Exporter {
  readonly message: ReadonlySignal<Message | undefined>;
  /** The export, where it has to be copied by hand. */
  readonly shown: ReadonlySignal<string | undefined>;
  download(): Promise<void>;
  share(): Promise<void>;
  copy(): Promise<void>;
}

export function useExport(engine: Engine): Exporter {
  const message = useSignal<Message | undefined>(undefined);
  const shown = useSignal<string | undefined>(undefined);

  const by = (deliver: (exported: string) => Promise<Message | undefined>) => async (): Promise<void> => {
    shown.value = undefined;
    const exported = await exportAll(engine, new Date());
    message.value = isBlank(exported) ? { text: text.blank, failed: true } : await deliver(exported);
  };

  return {
    message,
    shown,
    download: by(async (exported) => {
      download(exportFile(exported, FILE_NAME));
      return { text: text.downloaded };
    }),
    share: by(async (exported) => {
      const files = [exportFile(exported, FILE_NAME, 'txt')];
      try {
        await navigator.share(navigator.canShare?.({ files }) ? { files } : { text: exported });
        return undefined;
      } catch (error) {
        return (error as Error).name === 'AbortError' ? undefined : { text: text.shareFailed, failed: true };
      }
    }),
    copy: by(async (exported) => {
      try {
        await navigator.clipboard.writeText(exported);
        return { text: text.copied };
      } catch {
        shown.value = exported;
        return { text: text.copyByHand };
      }
    }),
  };
}
