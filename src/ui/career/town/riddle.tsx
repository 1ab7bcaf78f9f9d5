import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HiddenPlace } from '../../../sim/career/content/mine-levels.ts';
import { RIDDLES } from '../../../sim/career/content/riddles.ts';
import { unreadCards } from '../../../sim/career/mine/riddles.ts';
import { traitText } from '../../../text/bundles/career/finds.ts';
import { undergroundText } from '../../../text/bundles/career/underground.ts';
import { Live } from '../../parts/live.tsx';
import { describeWhatCame } from '../gains.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Panel } from '../parts/item.tsx';
import { Tale } from '../parts/place.tsx';
import { usePlay } from '../play.ts';

function Cards({ place }: { place: HiddenPlace }): VNode {
  const text = undergroundText.value.cards;
  const play = usePlay();
  const { cards } = RIDDLES[place];
  const unread = unreadCards(play.career, place).length;
  return (
    <Item title={text.title} detail={text.detail(cards && traitText.value[cards].name, unread)}>
      <ActionButton look="green" action={{ type: 'readCards', place }} onDone={() => play.say(text.done(unread))}>
        {text.button}
      </ActionButton>
    </Item>
  );
}

/** The small thing to work out in a hidden place: a few choices, picked in the right order. */
export function Riddle({ place }: { place: HiddenPlace }): VNode {
  const text = undergroundText.value;
  const play = usePlay();
  const { ask, choices, solved } = text.riddles[place];
  const { length } = RIDDLES[place].answer;
  const [picked, setPicked] = useState<readonly number[]>([]);

  const [gained, setGained] = useState('');

  async function pick(choice: number): Promise<void> {
    // A wrong answer stays to be looked at, until the next is begun.
    const answer = [...(picked.length < length ? picked : []), choice];
    setPicked(answer);
    const happened = answer.length === length && (await play.act({ type: 'solve', place, answer }));
    if (happened) setGained(describeWhatCame(happened));
  }

  if (play.career.mine.solved.includes(place)) {
    return (
      <Panel title={text.riddle}>
        <Tale>{solved}</Tale>
        {gained && <p class="gains">{text.wordSpreads(gained)}</p>}
        <Cards place={place} />
      </Panel>
    );
  }
  return (
    <Panel title={text.riddle} help={ask}>
      <p class="picked" aria-live="polite">
        <Live>{Array.from({ length }, (_, turn) => choices[picked[turn] ?? -1] ?? '…').join(' · ')}</Live>
      </p>
      <div class="choice tabs">
        {choices.map((name, choice) => (
          <button key={name} type="button" onClick={() => pick(choice)}>
            {name}
          </button>
        ))}
        <button type="button" onClick={() => setPicked([])}>
          {text.startOver}
        </button>
      </div>
    </Panel>
  );
}
