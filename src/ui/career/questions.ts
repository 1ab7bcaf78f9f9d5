import { type CareerAction, perform } from '../../sim/career/actions.ts';
import type { Career } from '../../sim/career/core/career.ts';
import { breaches } from '../../sim/career/core/claims.ts';
import { isBankrupt } from '../../sim/career/shop/bills.ts';
import { balanceTonight } from '../../sim/career/shop/forecast.ts';
import { riskOf } from '../../sim/career/shop/risk.ts';
import { careerText, shopText, thingText } from '../../text/bundles/career/common.ts';
import { describeBreach } from './claims.ts';
import type { Question } from './play.ts';

/** The verb for going ahead, where there is a better one than "go on". */
const VERBS: { readonly [Type in CareerAction['type']]?: keyof typeof careerText.value.risk.anyway } = {
  order: 'order',

  buildSection: 'build',
  buildRoom: 'build',
  buildMachine: 'build',
  buildGarden: 'build',
  extendShop: 'build',
  hire: 'hire',
  setCampaign: 'choose',
  upgrade: 'buy',
  placePiece: 'buy',
  placeDecor: 'buy',
};

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function closingQuestion(before: Career, after: Career): Question {
  const text = shopText.value;
  const shutOut = after.today.tally.shutOut - before.today.tally.shutOut;
  const canRecover = shutOut > 0 && balanceTonight(before) >= 0;
  return {
    title: text.askClose,
    detail: sentences(shutOut > 0 && text.closingEarly(shutOut), text.closingBills(before.balance - after.balance)),
    warning: isBankrupt(after)
      ? sentences(text.closingRuins(after.balance), canRecover && text.stayingSaves)
      : undefined,
    confirm: text.confirmClose,
  };
}

function withReserved(before: Career, after: Career, own?: Question): Question | undefined {
  // What the night takes is nobody's choice.
  const warning = after.day === before.day && sentences(...breaches(before, after).map(describeBreach));
  const { ask, confirm } = thingText.value.reserved;
  return warning ? { title: ask, detail: '', confirm, ...own, warning } : own;
}

/**
 * The one question to put before an action, if it needs any, worded from a trial of that action.
 * A warning about the bills, or about something reserved, joins the action's `own` question, and never follows it as a second.
 */
export function questionBefore(career: Career, action: CareerAction, own?: Question): Question | undefined {
  const trial = perform(career, action);
  if (!trial.ok) return undefined;
  const after = trial.state;
  if (action.type === 'close') return closingQuestion(career, after);

  const asked = withReserved(career, after, own);
  const risk = riskOf(career, action, after);
  if (!risk) return asked;
  const { title, detail } = careerText.value.risk[risk.night];
  if (asked) return { ...asked, warning: sentences(asked.warning ?? false, detail(risk.balance)) };
  const verb = VERBS[action.type] ?? (action.type.startsWith('buy') ? 'buy' : 'goOn');
  return { title, detail: detail(risk.balance), confirm: careerText.value.risk.anyway[verb] };
}
