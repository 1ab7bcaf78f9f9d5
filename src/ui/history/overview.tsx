import './overview.css';
import type { VNode } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { challengeMode } from '../../modes/challenge.ts';
import { replayMode } from '../../modes/replay.ts';
import { bestAt, type Feats, type Listed } from '../../sim/ten-day/bests.ts';
import { longestStreak } from '../../sim/ten-day/challenge/streak.ts';
import { historyText } from '../../text/bundles/coaching.ts';
import { shellText, tenDayText } from '../../text/bundles/front.ts';
import { rupiah } from '../../text/numbers.ts';
import { Button } from '../parts/button.tsx';
import { goBack } from '../shell/go-back.ts';
import { Subpage } from '../shell/subpage.tsx';
import { addresses } from '../ten-day/addresses.ts';
import { Stat } from '../ten-day/stats.tsx';
import { challengeEntries, runEntries } from './entries.ts';
import { EntryList } from './entry-list.tsx';

interface Props {
  engine: Engine;
  runs: readonly Listed[];
  isWhole: boolean;
}

export function Overview({ engine, runs, isWhole }: Props): VNode {
  const text = historyText.value;
  const challenges = engine.open(challengeMode).state.value;
  const streak = longestStreak(challenges);

  function best(feat: keyof Feats, inWords: (amount: number) => string): VNode {
    const holder = bestAt(runs, feat);
    return <Stat label={text.feats[feat]} value={holder ? inWords(holder[feat]) : text.noBest} />;
  }

  return (
    <Subpage title={shellText.value.history} intro={text.intro} corner={<Button onClick={goBack}>{text.back}</Button>}>
      {!isWhole && <p class="error">{text.notWhole}</p>}
      <section class="stats" aria-label={text.bests}>
        {best('profit', rupiah)}
        {best('bestDay', rupiah)}
        {best('booksSold', tenDayText.value.books)}
        <Stat label={text.longestStreak} value={streak ? text.days(streak) : text.noBest} />
      </section>
      <div class="history-lists">
        <EntryList
          title={shellText.value.game}
          help={text.runsHelp}
          entries={runEntries(runs, engine.open(replayMode).state.value)}
          empty={{ help: text.noRuns, to: addresses.game, label: text.toGame }}
        />
        <EntryList
          title={shellText.value.challenge}
          help={text.challengesHelp}
          entries={challengeEntries(challenges)}
          empty={{ help: text.noChallenges, to: addresses.ownChallenge, label: text.toChallenge }}
        />
      </div>
    </Subpage>
  );
}
