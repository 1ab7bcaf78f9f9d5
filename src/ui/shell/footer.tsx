import type { VNode } from 'preact';
import { shellText as text } from '../../text/shell.ts';
import { type Route, route } from './route.ts';

const LINKS: readonly (readonly [Route, string])[] = [
  ['klasik', text.game],
  ['karier', text.career],
  ['pengaturan', text.settings],
];

export function Footer(): VNode {
  return (
    <footer class="footer">
      {LINKS.filter(([to]) => to !== route.value).map(([to, label]) => (
        <a key={to} href={`#/${to}`}>
          {label}
        </a>
      ))}
    </footer>
  );
}
