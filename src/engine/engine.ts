import { type ReadonlySignal, signal } from '@preact/signals';
import { EARLIER } from '../saves/earlier.ts';
import { createGame, type Game, type Mode, type Surroundings } from './game.ts';

export interface Engine extends Surroundings {
  readonly games: ReadonlySignal<readonly Game[]>;
  /** Rises whenever another tab may have changed the earlier saves. */
  readonly newsOfEarlier: ReadonlySignal<number>;
  /** The one running game of a mode, loaded the first time that it is asked for. */
  open<State, Action, Reason, Happening>(
    mode: Mode<State, Action, Reason, Happening>,
  ): Game<State, Action, Reason, Happening>;
  /** True once a reload would lose nothing. */
  saveAll(): Promise<boolean>;
}

export function createEngine(surroundings: Surroundings): Engine {
  const games = signal<readonly Game[]>([]);
  const newsOfEarlier = signal(0);

  surroundings.tabs.listen((key) => {
    for (const game of games.peek()) if (!key || key === game.key) game.sync();
    if (!key || key === EARLIER) newsOfEarlier.value++;
  });

  return {
    ...surroundings,
    games,
    newsOfEarlier,
    open<State, Action, Reason, Happening>(mode: Mode<State, Action, Reason, Happening>) {
      const running = games.peek().find((game) => game.key === mode.format.key);
      if (running) return running as Game<State, Action, Reason, Happening>;
      const game = createGame(mode, surroundings);
      games.value = [...games.peek(), game];
      return game;
    },
    saveAll: async () => (await Promise.all(games.peek().map((game) => game.sync()))).every(Boolean),
  };
}
