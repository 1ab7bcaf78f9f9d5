import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { subpath } from '../../router.ts';
import { BOOK_PATHS } from '../addresses.ts';
import type { Play } from '../play.ts';
import { type Choice, hears } from './choice.ts';
import { hasGramophone, liftNeedle, onTurntable } from './turntable.ts';
import { usePlayer } from './use-player.ts';

/** Unlike `subscribe`, it passes over the value that is already there. */
function onChange<T>(signal: ReadonlySignal<T>, listener: (value: T) => void): () => void {
  let isNews = false;
  const stop = signal.subscribe((value) => isNews && listener(value));
  isNews = true;
  return stop;
}

/** Plays what the player has chosen to hear, for as long as the calling component is on screen. */
export function useSound(play: Play, choice: Choice): void {
  const player = usePlayer(play, !choice.muted);
  const [music, effects] = [hears(choice, 'music'), hears(choice, 'effects')];
  const record = onTurntable.value;

  useLayoutEffect(() => {
    if (!music) return liftNeedle();
    return record ? player?.playRecord(record, liftNeedle) : player?.playGamelan();
  }, [player, music, record]);

  // A new career, or an earlier morning, may have no gramophone.
  useLayoutEffect(
    () => record && onChange(play.game.state, ({ career }) => hasGramophone(career) || liftNeedle()),
    [record],
  );
  useLayoutEffect(() => liftNeedle, []);

  useLayoutEffect(() => {
    if (!player || !effects) return undefined;
    const stops = [
      player.playOutdoors(),
      onChange(play.game.happened, player.react),
      onChange(play.listeningTo, (ask) => ask && player.turnPages()),
      onChange(subpath, ([view]) => view === BOOK_PATHS.catalogue[0] && player.turnPages()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [player, effects]);
}
