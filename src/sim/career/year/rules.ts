import type { Rules } from '../core/rule.ts';
import { type BirthdayAction, birthdayRules } from './birthdays.ts';
import { type DealAction, dealRules } from './deals.ts';
import { type EveningAction, eveningRules } from './evenings.ts';
import { type ExtensionAction, extensionRules } from './extensions.ts';
import { type GardenAction, gardenRules } from './gardens.ts';
import { type HeadlineAction, headlineRules } from './headlines.ts';

export type YearAction = HeadlineAction | DealAction | EveningAction | ExtensionAction | GardenAction | BirthdayAction;

export const yearRules: Rules<YearAction> = {
  ...headlineRules,
  ...dealRules,
  ...eveningRules,
  ...extensionRules,
  ...gardenRules,
  ...birthdayRules,
};
