import type { VNode } from 'preact';
import { audienceOn } from '../../../sim/career/books/reading-evenings.ts';
import { audienceText } from '../../../text/bundles/career/year-pages.ts';

export function AudienceNotice({ label, day }: { label: string; day: number }): VNode {
  const { name, notice } = audienceText.value[audienceOn(day)];
  return (
    <section class="card notepaper" aria-label={label}>
      <p class="help">{label}</p>
      <h3>{name}</h3>
      <blockquote>{notice}</blockquote>
    </section>
  );
}
