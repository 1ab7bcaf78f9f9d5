import type { TenDayGame } from '../../modes/ten-day.ts';
import { MARKUP, QUANTITY } from '../../sim/ten-day/settings.ts';
import type { FieldId } from '../../sim/ten-day/step.ts';
import { type NumberEntry, useNumberEntry } from '../parts/number-entry.ts';

export function useTypedField(game: TenDayGame, field: FieldId): NumberEntry {
  return useNumberEntry(
    field === 'markup' ? MARKUP : QUANTITY,
    () => game.state.value.typed[field],
    (text) => game.act({ type: 'type', field, text }),
  );
}
