import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sharingText } from '../../text/bundles/share.ts';
import { Button } from './button.tsx';
import { Live } from './live.tsx';

export interface Picture {
  readonly file: File;
  /** The same, as a `data:` address. */
  readonly address: string;
  /** For those who can't see it. */
  readonly description: string;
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
  /** The picture is what the dialog is about. Otherwise it is kept small, and leaves the rest in sight. */
  isLarge?: boolean;
}

/** A picture that takes longer than this is given up, since it would move the button as it came. */
const PATIENCE_MS = 4000;

/** Shares the picture that it shows, with its message, or else the message alone. */
export function Share({ label, message, draw, isLarge }: Props): VNode {
  const text = sharingText.value;
  const [fallback, setFallback] = useState<Fallback>();
  const [picture, setPicture] = useState<Picture | 'failed'>();
  const drawn = picture === 'failed' ? undefined : picture;
  useEffect(() => {
    let isAwaited = true;
    function settle(outcome: Picture | 'failed'): void {
      if (isAwaited) setPicture(outcome);
      isAwaited = false;
    }
    setPicture(undefined);
    draw().then(settle, () => settle('failed'));
    setTimeout(settle, PATIENCE_MS, 'failed');
    return () => {
      isAwaited = false;
    };
  }, [message]);

  return (
    <div class="share">
      {picture !== 'failed' && (
        <div class="share-preview" style={isLarge ? undefined : { maxWidth: '18vh' }}>
          {drawn && <img src={drawn.address} alt={drawn.description} />}
        </div>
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
