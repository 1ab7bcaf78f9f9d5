import type { TenDayGame } from '../../modes/ten-day.ts';
import { lastPlayed } from '../router.ts';

/** The same game, whose moves also make the app reopen at the address that `place` then gives. */
export function keepingPlace({ state, act }: TenDayGame, place: () => string): TenDayGame {
  return {
    state,
    async act(action) {
      const before = state.value;
      await act(action);
      if (state.value !== before) lastPlayed.value = place().slice('#/'.length);
    },
  };
}
