import type { VNode } from 'preact';
import { soundText } from '../../../text/bundles/sound.ts';
import { usePlay } from '../play.ts';
import { useChoice } from './choice.ts';
import { useSound } from './use-sound.ts';

const SPEAKER = 'M3 9.5h3.5L11 6v12l-4.5-3.5H3z';
const WAVES = 'M14.5 9.5a3.5 3.5 0 0 1 0 5M17.5 6.5a7.8 7.8 0 0 1 0 11';
const CROSS = 'M15 9.5l5 5m0-5l-5 5';

/** Karier sounds while this is on screen. It reads nothing of the career, so the clock never redraws it. */
export function SoundButton(): VNode {
  const { title } = soundText.value;
  const play = usePlay();
  const [choice, choose] = useChoice(play.game);
  const { muted } = choice;
  useSound(play, choice);
  return (
    <button
      type="button"
      class="sound-button"
      title={title}
      aria-label={title}
      aria-pressed={!muted}
      onClick={() => choose({ ...choice, muted: !muted })}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SPEAKER} fill="currentColor" />
        <path d={muted ? CROSS : WAVES} />
      </svg>
    </button>
  );
}
