import { type Signal, signal } from '@preact/signals';
import type { Career } from '../../../sim/career/core/career.ts';
import type { RecordId } from '../../../sound/records.ts';

/** The record that is playing. It is not saved: it comes off when Karier is left. */
export const onTurntable: Signal<RecordId | undefined> = signal();

export function liftNeedle(): void {
  onTurntable.value = undefined;
}

export function hasGramophone({ growth }: Career): boolean {
  return growth.furniture.includes('gramophone');
}
