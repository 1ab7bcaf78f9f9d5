import type { ComponentProps, VNode } from 'preact';
import { Tabs } from './tabs.tsx';

/** One part of something composed: a dish's base, an ink's tint, an outfit's cloth. */
export function PartPicker<Option extends string>(props: ComponentProps<typeof Tabs<Option>>): VNode {
  return (
    <div class="part">
      <p aria-hidden="true">{props.label}</p>
      <Tabs {...props} />
    </div>
  );
}
