import type { VNode } from 'preact';
import { shellText } from '../../text/bundles/front.ts';

/** For when the settings page may be out of reach. The boot script answers it, as it does its twin in `index.html`. */
export function RescueButton(): VNode {
  const text = shellText.value;
  return (
    <>
      <button id="rescue" type="button" class="button ghost">
        {text.rescue}
      </button>
      <p id="no-saves" role="alert" hidden>
        {text.nothingToRescue}
      </p>
    </>
  );
}
