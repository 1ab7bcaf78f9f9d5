import './plan.css';
import type { VNode } from 'preact';
import type { TenDayGame } from '../../modes/ten-day.ts';
import { whyNot } from '../../sim/ten-day/moves.ts';
import { isOver, lastEvent } from '../../sim/ten-day/run.ts';
import { MAX_TYPED_LENGTH, REPUTATION } from '../../sim/ten-day/settings.ts';
import { eventText, tenDayText } from '../../text/bundles/front.ts';
import { Button } from '../parts/button.tsx';
import { Live } from '../parts/live.tsx';
import { NumberField } from '../parts/number-field.tsx';
import { Log } from './log.tsx';
import { useTypedField } from './typed-field.ts';

/** The line that says why buttons are disabled. */
export const WHY_NOT = 'why-not';

function tipFor(reputation: number): string {
  const text = tenDayText.value;
  if (reputation < REPUTATION.wary) return text.tips.wary;
  return reputation > REPUTATION.trusted ? text.tips.trusted : text.tips.usual;
}

interface Props {
  game: TenDayGame;
  /** The days can't be played again, so a double tap plays only one. */
  movesAreFinal?: boolean | undefined;
  onRestart(): void;
}

export function Plan({ game, movesAreFinal, onRestart }: Props): VNode {
  const text = tenDayText.value;
  const { run } = game.state.value;
  const entry = useTypedField(game, 'markup');
  const event = lastEvent(run);
  const { icon, title, detail } = event ? eventText.value[event] : text.newDay;
  const cannotOpen = whyNot(run, 'open');
  const repeats = movesAreFinal ? undefined : 'taps';

  function open(): void {
    const markup = entry.take();
    if (markup) game.act({ type: 'open', markup });
  }

  return (
    <section class="card stack" aria-labelledby="plan">
      <div>
        <h2 id="plan">{text.plan}</h2>
        <p class="help">{text.planHelp}</p>
      </div>
      <div class="markup">
        <div>
          <label for="markup">{text.markup}</label>
          <p class="help">{text.markupUnit}</p>
        </div>
        <NumberField id="markup" label={text.markup} entry={entry} maxLength={MAX_TYPED_LENGTH} />
      </div>
      <p class="tip">
        <Live>{tipFor(run.reputation)}</Live>
      </p>
      <div class="event" key={title}>
        <span aria-hidden="true">{icon}</span>
        <div>
          <h3>{title}</h3>
          <p class="help">{detail}</p>
        </div>
      </div>
      <div>
        <div class="buttons">
          <Button look="accent" whyNot={cannotOpen && WHY_NOT} repeats={repeats} onClick={open}>
            {text.open}
          </Button>
          <Button whyNot={whyNot(run, 'skip') && WHY_NOT} repeats={repeats} onClick={() => game.act({ type: 'skip' })}>
            {text.skip}
          </Button>
          {isOver(run) && (
            <Button look="green" onClick={onRestart}>
              {text.restart}
            </Button>
          )}
        </div>
        <p id={WHY_NOT} class="help why-not">
          <Live>{cannotOpen ? text.refusals[cannotOpen] : ''}</Live>
        </p>
      </div>
      <Log run={run} />
    </section>
  );
}
