import { unlessHome } from '../../../sim/career/core/access.ts';
import { describeWhatCame } from '../gains.ts';
import type { Happened } from '../play.ts';
import './journal.css';
import type { VNode } from 'preact';
import { LAST_QUEST, QUESTS, type QuestId, type QuestPlace } from '../../../sim/career/content/quests.ts';
import { HOUR } from '../../../sim/career/content/settings.ts';
import { YEAR_GOALS } from '../../../sim/career/content/year-goals.ts';
import { yearOf } from '../../../sim/career/core/calendar.ts';
import { countOf, listed } from '../../../sim/career/core/inventory.ts';
import { openQuests } from '../../../sim/career/core/quest-log.ts';
import { isMet, progressTo } from '../../../sim/career/goals/measures.ts';
import { journalOf } from '../../../sim/career/goals/quests.ts';
import { goalsOf } from '../../../sim/career/goals/year-end.ts';
import { decimal, timeOfDay } from '../../../text/amounts.ts';
import { goalText } from '../../../text/bundles/career/common.ts';
import { questText } from '../../../text/bundles/career/quests.ts';
import { Button } from '../../parts/button.tsx';
import { goTo, PATHS, YEAR_PATHS } from '../addresses.ts';
import { counted } from '../names.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Item, Meter, Panel } from '../parts/item.tsx';
import { useReveal } from '../parts/use-reveal.ts';
import { usePlay } from '../play.ts';
import { keeperLooks, ownerLooks } from '../staging.ts';
import { NextAchievement } from './achievements.tsx';
import { leadOn, wayOn, whenToCall } from './directions.ts';
import { Story } from './story.tsx';

function Steps({ id, away }: { id: QuestId; away: boolean }): VNode {
  const text = questText.value;
  const { career } = usePlay();
  const { goals, needs = {}, at } = QUESTS[id];
  const steps = [
    ...goals.map((goal) => ({
      met: isMet(career, goal),
      words: `${goalText.value[goal.of](goal.goal)} (${decimal(Math.floor(progressTo(career, goal) * 10) / 10)}/${decimal(goal.goal)})`,
    })),
    ...listed(needs).map(([need, count]) => {
      const held = countOf(career.home.store, need);
      return { met: held >= count, words: text.bring(counted(count, need), held) };
    }),
    ...(away ? [{ met: false, words: text.handIn[at] }] : []),
  ];
  return (
    <ul class="steps">
      {steps.map(({ met, words }) => (
        <li key={words} class={met ? 'met' : undefined}>
          {words}
        </li>
      ))}
    </ul>
  );
}

interface Whence {
  /** Where the journal is being read, as a path under `#/karier`. */
  here: readonly string[];
}

function QuestItem({ id, here }: Whence & { id: QuestId }): VNode {
  const text = questText.value;
  const play = usePlay();
  const { title, ask, done } = text.quests[id];
  const { at } = QUESTS[id];
  const action = { type: 'finishQuest', quest: id } as const;
  const ready = !play.whyNot(action);
  const away = PATHS[at].some((part, index) => part !== here[index]);
  const way = wayOn(play.career, id);
  const lead = leadOn(play.career, id);
  const hour = whenToCall(play.career, id);
  const item = useReveal(ready && !away);

  function celebrate(happened: Happened): void {
    const faces = [at === 'home' ? ownerLooks(play.career) : keeperLooks(at)];
    if (id === LAST_QUEST) goTo('kota', 'tamat');
    else play.ask({ title, faces, detail: done, gains: describeWhatCame(happened), confirm: text.onward, told: true });
  }

  return (
    <Item
      itemRef={item}
      title={title}
      detail={ready && away ? undefined : ask}
      below={
        <>
          <Steps id={id} away={away} />
          {lead && <p class="help">{text.leads[lead]}</p>}
          {hour && (
            <p class="help" key={hour}>
              {hour === 'tomorrow' ? text.callTomorrow : text.callAt(timeOfDay(hour * HOUR))}
            </p>
          )}
        </>
      }
    >
      {ready && !away ? (
        <ActionButton look="green" action={action} onDone={celebrate}>
          {text.finish}
        </ActionButton>
      ) : (
        way &&
        way.join() !== here.join() && (
          <Button look={ready ? 'green' : 'ghost'} onClick={() => goTo(...way)}>
            {text.go}
          </Button>
        )
      )}
    </Item>
  );
}

/** With no quest left: the first of the year's goals that isn't met, or failing that the nearest achievement. */
function NextAim(): VNode {
  const text = questText.value;
  const { career } = usePlay();
  const aim = goalsOf(yearOf(career.day))
    .map((id) => YEAR_GOALS[id])
    .find((goal) => !isMet(career, goal));
  if (!aim) return <NextAchievement />;
  const task = goalText.value[aim.of](aim.goal);
  return (
    <Item
      title={text.yearGoal}
      detail={task}
      below={<Meter label={task} value={progressTo(career, aim)} max={aim.goal} />}
    >
      <Button onClick={() => goTo(YEAR_PATHS.calendar)}>{text.go}</Button>
    </Item>
  );
}

export function Journal({ here }: Whence): VNode {
  const text = questText.value;
  const { career } = usePlay();
  const quests = journalOf(career);
  // The quests begin at home.
  if (unlessHome(career)) return <Story />;
  return (
    <div class="stack">
      <Panel title={text.journal} help={quests.length ? undefined : text.allDone}>
        {quests.length ? quests.map((id) => <QuestItem key={id} id={id} here={here} />) : <NextAim />}
      </Panel>
      <Story />
    </div>
  );
}

export function QuestsAt({ place }: { place: QuestPlace }): VNode | null {
  const quests = openQuests(usePlay().career).filter((id) => QUESTS[id].at === place);
  if (!quests.length) return null;
  return (
    <Panel title={questText.value.here}>
      {quests.map((id) => (
        <QuestItem key={id} id={id} here={PATHS[place]} />
      ))}
    </Panel>
  );
}
