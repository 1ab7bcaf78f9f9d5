import type { VNode } from 'preact';
import { keysOf } from '../../../sim/table.ts';

interface Props<Tab extends string> {
  label: string;
  names: Readonly<Record<Tab, string>>;
  /** All of `names`, unless given. */
  tabs?: readonly Tab[];
  current: Tab | undefined;
  onChoose(tab: Tab): void;
}

export function Tabs<Tab extends string>({ label, names, tabs = keysOf(names), current, onChoose }: Props<Tab>): VNode {
  return (
    <div class="choice tabs" role="group" aria-label={label}>
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === current} onClick={() => onChoose(tab)}>
          {names[tab]}
        </button>
      ))}
    </div>
  );
}
