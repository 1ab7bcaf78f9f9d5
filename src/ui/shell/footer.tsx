import type { VNode } from 'preact';
import { shellText as text } from '../../text/shell.ts';
import { route } from '../router.ts';

export function Footer({ offersReview }: { offersReview?: boolean }): VNode {
  const links = [
    ['klasik', text.game],
    ['tantangan', text.challenge],
    ['karier', text.career],
    ['riwayat', text.history],
    ['pengaturan', text.settings],
  ];
  if (offersReview) links.unshift(['riwayat/terakhir', text.review]);
  return (
    <footer class="footer">
      {links
        .filter(([to]) => to !== route.value)
        .map(([to, label]) => (
          <a key={to} href={`#/${to}`}>
            {label}
          </a>
        ))}
    </footer>
  );
}
