import { computed, type ReadonlySignal } from '@preact/signals';
import { RESIDENT_IDS, type ResidentId } from '../../../sim/career/content/residents.ts';
import { isSuitor, type NeighbourSceneId } from '../../../sim/career/content/scenes/neighbours.ts';
import { homeSceneText, voiceText } from '../../../text/bundles/career/voices.ts';
import type { Script } from '../../../text/script.ts';

function story(id: ResidentId): Script<string> {
  const voice = voiceText.value[id];
  return {
    // An older career may have granted their wish before there was a scene to read.
    lines: ({ holds }) => [
      ['narrator', homeSceneText.value[holds('seenThrough') ? 'recalled' : 'invited']],
      [id, voice.story[0]],
      [id, voice.story[1], 'worried'],
    ],
    choice: {
      ask: voice.pause,
      replies: { ask: voice.ask[0], comfort: voice.comfort[0] },
      after: (_, { reply }) => [
        [id, voice[reply === 'ask' ? 'ask' : 'comfort'][1]],
        [id, voice.favour],
      ],
    },
  };
}

function proposal(id: ResidentId): Script<string> {
  const [text, voice] = [homeSceneText.value, voiceText.value[id]];
  return {
    lines: () => [['narrator', text.card]],
    choice: {
      ask: text.which,
      after: (_, { book = '', fits }) => [
        ['narrator', (fits ? text.rightBook : text.otherBook)(book)],
        isSuitor(id) ? [id, voice.answer, 'glad'] : [id, voice.answer],
      ],
    },
    outcome: isSuitor(id) ? text.accepted : text.declined,
  };
}

function scriptsOf(id: ResidentId): Record<string, Script<string>> {
  const text = homeSceneText.value;
  const scripts = { [id]: story(id), [`pinang-${id}`]: proposal(id) };
  if (isSuitor(id)) {
    const { lamaran, wedding } = voiceText.value[id];
    scripts[`lamaran-${id}`] = { lines: (stage) => text.lamaran(stage, lamaran()), outcome: text.engaged };
    scripts[`nikah-${id}`] = { lines: (stage) => text.wedding(stage, wedding()), outcome: text.wed };
  }
  return scripts;
}

/** Put together from each resident's own voice, and what the town adds. */
export const neighbourScripts: ReadonlySignal<Record<NeighbourSceneId, Script<string>>> = computed(() =>
  Object.assign({}, ...RESIDENT_IDS.map(scriptsOf)),
);
