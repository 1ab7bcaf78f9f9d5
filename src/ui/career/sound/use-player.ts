import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepTrying } from '../../../pwa/link.ts';
import type { Player } from '../../../sound/player.ts';
import { importAfresh } from '../../../text/import-afresh.ts';
import { subpath } from '../../router.ts';
import type { Play } from '../play.ts';
import { sceneOf } from './scene.ts';
import { hasSpeaker, takeSpeaker } from './speaker.ts';

/** A context refuses once it is closed, or while a phone call has the speaker. The game goes on in silence. */
const shrug = (): void => {};

/** A game left paused on a table must cost its battery nothing. */
const DOZES_AFTER_MS = 60_000;

/** Fetches the sound at the first tap that finds it wanted. It is at work only while wanted, in sight and tapped last. */
export function usePlayer({ game, newSeed }: Play, isWanted: boolean): Player | undefined {
  const player = useSignal<Player | 'failed' | undefined>(undefined);
  const context = useRef<AudioContext | undefined>(undefined);
  const isAsked = useRef(false);
  const hasLeft = useRef(false);
  const hasFailed = player.value === 'failed';

  function pauseOrResume(): void {
    const isHeard = isWanted && hasSpeaker.peek() && !document.hidden;
    context.current?.[isHeard ? 'resume' : 'suspend']().catch(shrug);
  }

  // The player may have muted it, or hidden the app, by the time that the code comes.
  const obey = useRef(pauseOrResume);
  obey.current = pauseOrResume;

  async function load(): Promise<void> {
    isAsked.current = true;
    player.value = undefined;
    try {
      const { createPlayer } = await importAfresh(() => import('../../../sound/player.ts'));
      if (hasLeft.current) return;
      // Not within the tap, which it would hold up by several frames. An older Safari keeps it silent until the next.
      context.current ??= new AudioContext({ latencyHint: 'balanced' });
      obey.current();
      const scene = () => sceneOf(game.state.peek().career, subpath.peek());
      player.value = await createPlayer(context.current, scene, newSeed());
    } catch {
      player.value = 'failed';
    }
  }

  function onTap(): void {
    if (!isWanted) return;
    takeSpeaker(game.tabs);
    if (!isAsked.current) load();
    // Safari resumes after an interruption only within a tap.
    else if (context.current?.state !== 'running') pauseOrResume();
  }

  useLayoutEffect(() => (hasFailed && isWanted ? keepTrying(load) : undefined), [hasFailed, isWanted]);
  // A tap on "Suara" has been rendered by the time that it reaches the window, so it meets the new listener.
  useLayoutEffect(() => {
    const stop = hasSpeaker.subscribe(pauseOrResume);
    addEventListener('click', onTap);
    document.addEventListener('visibilitychange', pauseOrResume);
    return () => {
      stop();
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
  useLayoutEffect(
    () => () => {
      hasLeft.current = true;
      context.current?.close().catch(shrug);
    },
    [],
  );
  return player.value === 'failed' ? undefined : player.value;
}
