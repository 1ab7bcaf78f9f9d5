import './story.css';
import type { ComponentChildren, VNode } from 'preact';
import { HEADLINES, type HeadlineId } from '../../../sim/career/content/headlines.ts';
import type { Clipping } from '../../../sim/career/core/paper.ts';
import { upshotOf } from '../../../sim/career/core/trade.ts';
import { costOfChoice, openChoice, todaysClippings } from '../../../sim/career/paper/headlines.ts';
import { headlineText, paperText } from '../../../text/bundles/career/newspaper.ts';
import { Live } from '../../parts/live.tsx';
import { describeGains } from '../gains.ts';
import { describeCost } from '../names.ts';
import { shopNameOf } from '../own/names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { usePlay } from '../play.ts';
import { titleOfClipping } from './days.ts';

interface ArticleProps {
  title: string;
  /** Where it happened, before its first words. */
  place?: string;
  body: string;
  children?: ComponentChildren;
}

export function Article({ title, place, body, children }: ArticleProps): VNode {
  return (
    <article class="article">
      <h3>{title}</h3>
      <p>
        {place && (
          <b>
            <bdi>{place}</bdi> —{' '}
          </b>
        )}
        {body}
      </p>
      {children}
    </article>
  );
}

/** What it did to prices is left to the market's own column. */
function gainsOf(clipping: Clipping): string {
  const text = paperText.value.upshots[clipping.swaysOn > clipping.day ? 'tomorrow' : 'today'];
  const { visitors = 1 } = upshotOf(clipping);
  return [describeGains(clipping.gains), visitors !== 1 && (visitors > 1 ? text.busier : text.quieter)]
    .filter(Boolean)
    .join(' · ');
}

function Gains({ of }: { of: Clipping }): VNode | false {
  const gains = gainsOf(of);
  return !!gains && <p class="upshot">{gains}</p>;
}

function Choice({ headline }: { headline: HeadlineId }): VNode {
  const text = paperText.value;
  const { accept, decline } = headlineText.value[headline];
  const cost = costOfChoice(headline, usePlay().career.day);
  return (
    <>
      <p class="upshot">{text.costs(describeCost(cost))}</p>
      <div class="answers">
        <ActionButton look="green" action={{ type: 'answerHeadline', accepted: true }}>
          {accept}
        </ActionButton>
        <ActionButton look="ghost" action={{ type: 'answerHeadline', accepted: false }}>
          {decline}
        </ActionButton>
      </div>
    </>
  );
}

/** The two answers to today's `headline` while it is open, and then what came of the one that was given. */
export function Answer({ headline }: { headline: HeadlineId }): VNode {
  const { career } = usePlay();
  const answer = todaysClippings(career).find(({ part }) => part === 'yes' || part === 'no');
  return (
    <>
      {openChoice(career) && <Choice headline={headline} />}
      <div role="status">
        {answer && (
          <>
            <p class="answered">
              <Live>{(answer.part === 'yes' && headlineText.value[headline].yes) || paperText.value.declined}</Live>
            </p>
            <Gains of={answer} />
          </>
        )}
      </div>
    </>
  );
}

/**
 * A headline with its choice, which is answered in place, or what came of an earlier one. `clipping` is any of
 * `todaysClippings`: one that is only an answer draws nothing. It brings its own styles, so it can stand outside the paper.
 */
export function Story({ clipping }: { clipping: Clipping }): VNode | null {
  const { headline, part } = clipping;
  const words = headlineText.value[headline];
  const place = shopNameOf(usePlay().career);
  if (part === 'yes' || part === 'no') return null;
  const isNew = part === 'opening';
  return (
    <Article title={titleOfClipping(clipping)} place={place} body={isNew ? words.body : (words[part] ?? '')}>
      <Gains of={clipping} />
      {isNew && HEADLINES[headline].cost && <Answer headline={headline} />}
    </Article>
  );
}
