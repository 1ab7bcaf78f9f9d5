import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sharingText } from '../../text/bundles/share.ts';
import { Button } from './button.tsx';
import { Live } from './live.tsx';

export interface Picture {
  readonly file: File;
  /** The same, as a `data:` address. */
  readonly address: string;
}

type Fallback = 'copied' | 'byHand';

export function siteAddress(): string {
  return location.href.replace(/[?#].*/, '');
}

/** Tries the share sheet, then the clipboard. Closing the sheet is an answer, so nothing more is tried. */
async function deliver(text: string, picture: Picture | undefined): Promise<Fallback | undefined> {
  const withPicture = picture && { text, files: [picture.file] };
  try {
    await navigator.share(withPicture && navigator.canShare?.(withPicture) ? withPicture : { text });
    return undefined;
  } catch (error) {
    // The second is a double tap, while the first tap's sheet is still open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'byHand';
  }
}

interface Props {
  label: string;
  message: string;
  /** Called ahead of the tap, since a browser opens its share sheet only straight after one. */
  draw(): Promise<Picture>;
  /** Shows the picture above the button, with this description. */
  preview?: string;
}

/** Shares a picture with its message, or else the message alone. */
export function Share({ label, message, draw, preview }: Props): VNode {
  const text = sharingText.value;
  const [fallback, setFallback] = useState<Fallback>();
  const [picture, setPicture] = useState<Picture | 'failed'>();
  const drawn = picture === 'failed' ? undefined : picture;
  useEffect(() => {
    draw().then(setPicture, () => setPicture('failed'));
  }, [message]);

  return (
    <div class="share">
      {preview && picture !== 'failed' && (
        <div class="share-preview">{drawn && <img src={drawn.address} alt={preview} />}</div>
      )}
      <Button look="accent" onClick={() => deliver(message, drawn).then(setFallback)}>
        {label}
      </Button>
      <p class="help" aria-live="polite">
        {fallback && <Live>{text[fallback]}</Live>}
      </p>
      {fallback === 'byHand' && (
        <textarea
          readOnly
          rows={5}
          aria-label={text.label}
          value={message}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {fallback && drawn && (
        <a class="button ghost" href={drawn.address} download={drawn.file.name}>
          {text.download}
        </a>
      )}
    </div>
  );
}
