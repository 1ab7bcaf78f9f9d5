import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../../../sound/player.ts';
import { subpath } from '../../router.ts';
import type { Play } from '../play.ts';
import { sceneOf } from './scene.ts';

/** A context refuses once it is closed, or while a phone call has the speaker. The game goes on in silence. */
const shrug = (): void => {};

/** A game left paused on a table must cost its battery nothing. */
const DOZES_AFTER_MS = 60_000;

/** Fetches the sound at the first tap that finds it wanted. It is at work only while wanted and in sight. */
export function usePlayer({ game, newSeed }: Play, isWanted: boolean): Player | undefined {
  const player = useSignal<Player | undefined>(undefined);
  const context = useRef<AudioContext | undefined>(undefined);

  function pauseOrResume(): void {
    context.current?.[isWanted && !document.hidden ? 'resume' : 'suspend']().catch(shrug);
  }

  function onTap(): void {
    if (!isWanted) return;
    if (context.current) {
      // Safari resumes after an interruption only within a tap.
      if (context.current.state !== 'running') pauseOrResume();
      return;
    }
    // Made before the code arrives, while the tap still permits it.
    const opened = new AudioContext({ latencyHint: 'balanced' });
    context.current = opened;
    const scene = () => sceneOf(game.state.peek().career, subpath.peek());
    import('../../../sound/player.ts')
      .then(async ({ createPlayer }) => {
        player.value = await createPlayer(opened, scene, newSeed());
      })
      .catch(() => opened.close().catch(shrug));
  }

  // A tap on "Suara" has been rendered by the time that it reaches the window, so it meets the new listener.
  useLayoutEffect(() => {
    pauseOrResume();
    addEventListener('click', onTap);
    document.addEventListener('visibilitychange', pauseOrResume);
    return () => {
      removeEventListener('click', onTap);
      document.removeEventListener('visibilitychange', pauseOrResume);
    };
  }, [isWanted]);
  // The next tap wakes it. The clock can't start without one.
  useLayoutEffect(() => {
    let timer: number | undefined;
    function stayAwake(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => context.current?.suspend().catch(shrug), DOZES_AFTER_MS);
    }
    const stop = game.state.subscribe(stayAwake);
    addEventListener('click', stayAwake);
    document.addEventListener('visibilitychange', stayAwake);
    return () => {
      stop();
      removeEventListener('click', stayAwake);
      document.removeEventListener('visibilitychange', stayAwake);
      clearTimeout(timer);
    };
  }, []);
  useLayoutEffect(() => () => void context.current?.close().catch(shrug), []);
  return player.value;
}
