import { townText } from '../../../text/bundles/career/town.ts';

export function backToTown(): { label: string; to: readonly string[] } {
  return { label: townText.value.back, to: ['kota'] };
}
