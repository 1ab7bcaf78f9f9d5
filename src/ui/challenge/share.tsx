import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { challengeText } from '../../text/bundles/coaching.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';

type Fallback = 'copied' | 'byHand';

/** Tries the share sheet, then the clipboard. Closing the sheet is an answer, so nothing more is tried. */
async function deliver(text: string): Promise<Fallback | undefined> {
  try {
    await navigator.share({ text });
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

export function Share({ label, message }: { label: string; message: string }): VNode {
  const delivered = useSignal<Fallback | undefined>(undefined);
  const fallback = delivered.value;
  const text = challengeText.value.share;

  async function share(): Promise<void> {
    delivered.value = await deliver(message);
  }

  return (
    <div class="share">
      <Button look="accent" onClick={share}>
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
    </div>
  );
}
