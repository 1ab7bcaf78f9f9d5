import type { VNode } from 'preact';
import { shellText } from '../../text/bundles/front.ts';
import { route } from '../router.ts';

export function Footer({ offersReview }: { offersReview?: boolean }): VNode {
  const text = shellText.value;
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
