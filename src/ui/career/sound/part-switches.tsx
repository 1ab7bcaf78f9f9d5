import type { VNode } from 'preact';
import { soundText } from '../../../text/bundles/sound.ts';
import { hears, type Keeping, PARTS, useChoice, withPart } from './choice.ts';

/** Music and effects, each on or off. The settings show it too, so it has no styles of Karier's. */
export function PartSwitches({ keeping }: { keeping: Keeping }): VNode {
  const text = soundText.value;
  const [choice, choose] = useChoice(keeping);
  return (
    <div class="buttons">
      {PARTS.map((part) => {
        const isOn = hears(choice, part);
        const state = isOn ? text.on : text.off;
        return (
          <button
            key={part}
            type="button"
            class={isOn ? 'button dark' : 'button ghost'}
            aria-pressed={isOn}
            onClick={() => choose(withPart(choice, part, !isOn))}
          >
            {text.parts[part]}
            <span key={state} aria-hidden="true">{`: ${state}`}</span>
          </button>
        );
      })}
    </div>
  );
}
