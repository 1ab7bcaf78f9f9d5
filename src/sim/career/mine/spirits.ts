import { roll } from '../../luck.ts';
import { clamp } from '../../range.ts';
import { sum } from '../../table.ts';
import { ORES } from '../content/materials.ts';
import { oreAt, type Spirit } from '../content/mine-levels.ts';
import { MINING } from '../content/mine-settings.ts';
import { restyled, STYLES, type Style } from '../content/styles.ts';
import { WORKS } from '../content/villages.ts';
import type { Career } from '../core/career.ts';
import { amend, type Draft, pay } from '../core/draft.ts';
import { luckOf } from '../core/luck.ts';
import type { SpiritHelper } from '../core/mine.ts';
import { addNightNews } from '../core/overnight.ts';
import { grant } from '../core/reward.ts';
import type { Rules } from '../core/rule.ts';
import { whyNotStyle } from '../town/main-street.ts';
import { crushed, unlessReached } from './digging.ts';

export type SpiritAction =
  | { readonly type: 'assignSpirit'; readonly spirit: Spirit; readonly level: number | null }
  | { readonly type: 'seatAtBench'; readonly spirit: Spirit }
  | { readonly type: 'restyleSpirit'; readonly spirit: Spirit; readonly style: Style };

function helperOf({ mine }: Career, id: Spirit): SpiritHelper | undefined {
  return mine.spirits.find((spirit) => spirit.id === id);
}

function amendSpirit(career: Draft, id: Spirit, change: (now: SpiritHelper) => Partial<SpiritHelper>): void {
  amend(career, 'mine', {
    spirits: career.mine.spirits.map((one) => (one.id === id ? { ...one, ...change(one) } : one)),
  });
}

/** One who has been to the barber is too proud to come back with nothing. */
function haulOf(career: Career, spirit: SpiritHelper): number {
  const { max } = MINING.spiritOre;
  const draw = roll(luckOf(career.seed, career.day, 'spirits'), career.mine.spirits.indexOf(spirit));
  const ore = Math.floor(draw * (max + 1));
  return clamp(ore && crushed(career, ore), { min: Number(spirit.styles.length > 0), max });
}

export function bringUpOre(career: Draft): void {
  for (const ore of ORES) {
    const count = sum(career.mine.spirits, (spirit) =>
      spirit.level && oreAt(spirit.level) === ore ? haulOf(career, spirit) : 0,
    );
    if (!count) continue;
    grant(career, { things: { [ore]: count } });
    addNightNews(career, { kind: 'ore', ore, count });
  }
}

export function makePaper(career: Draft): void {
  if (!career.mine.papermaker) return;
  grant(career, { things: { paper: WORKS.workshop.paper } });
  addNightNews(career, { kind: 'paper', count: WORKS.workshop.paper });
}

export const spiritRules: Rules<SpiritAction> = {
  assignSpirit: {
    whyNot: (career, { spirit, level }) =>
      helperOf(career, spirit) ? unlessReached(career, level ?? 1) : 'noSuchThing',
    apply(career, { spirit, level }) {
      amendSpirit(career, spirit, () => ({ level }));
      if (career.mine.papermaker === spirit) amend(career, 'mine', { papermaker: null });
    },
  },
  seatAtBench: {
    whyNot: (career, { spirit }) =>
      helperOf(career, spirit) && career.villages.works.includes('workshop') ? undefined : 'noSuchThing',
    apply(career, { spirit }) {
      amendSpirit(career, spirit, () => ({ level: null }));
      amend(career, 'mine', { papermaker: spirit });
    },
  },
  restyleSpirit: {
    whyNot(career, { spirit, style }) {
      const helper = helperOf(career, spirit);
      return helper ? whyNotStyle(career, helper.styles, style) : 'noSuchThing';
    },
    apply(career, { spirit, style }) {
      pay(career, 'town', STYLES[style].price);
      amendSpirit(career, spirit, ({ styles }) => ({ styles: restyled(styles, style) }));
    },
  },
};
