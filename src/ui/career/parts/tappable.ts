import type { Tappable } from '../../../art/kit/tappable.ts';
import type { CareerAction } from '../../../sim/career/actions.ts';
import type { Lack } from '../../../sim/career/core/rule.ts';
import { describeLack } from '../names.ts';
import type { Happened, Play } from '../play.ts';

/** A part of a picture that leads somewhere, or says what keeps it shut. */
export function doorway(play: Play, label: string, enter: () => void, lack?: Lack): Tappable {
  const whyNot = lack && describeLack(lack);
  return { label, whyNot, onTap: () => (whyNot ? play.refuse(whyNot) : enter()) };
}

/** A part of a picture that acts. */
export function lever(
  play: Play,
  label: string,
  action: CareerAction,
  onDone?: (happened: Happened) => void,
): Tappable {
  async function onTap(): Promise<void> {
    const happened = await play.attempt(action);
    if (happened) onDone?.(happened);
  }
  return { label, whyNot: play.whyNot(action), onTap };
}
