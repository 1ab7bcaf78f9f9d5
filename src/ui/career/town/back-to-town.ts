import { townText } from '../../../text/career/town.ts';

export function backToTown(): { label: string; to: readonly string[] } {
  return { label: townText.back, to: ['kota'] };
}
