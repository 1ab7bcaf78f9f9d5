import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { shellText } from '../../text/bundles/front.ts';
import { Button } from '../parts/button.tsx';

declare global {
  interface Window {
    /** On `window`, because the boot script and the game are separate scripts. False where no save can be read. */
    rescueSaves(): Promise<boolean>;
  }
}

/** Exports through the boot script, for when the settings page may be out of reach. */
export function RescueButton(): VNode {
  const text = shellText.value;
  const foundNone = useSignal(false);
  async function rescue(): Promise<void> {
    foundNone.value = !(await window.rescueSaves());
  }
  return (
    <>
      <Button onClick={rescue}>{text.rescue}</Button>
      {foundNone.value && <p role="alert">{text.nothingToRescue}</p>}
    </>
  );
}
