import { YEAR } from '../../../sim/career/content/year-settings.ts';
import { nextMonday, occasionsOn, weekdayOf, weekOf } from '../../../sim/career/core/calendar.ts';
import type { Clipping } from '../../../sim/career/core/paper.ts';
import { headlineText, paperText, weekText } from '../../../text/bundles/career/newspaper.ts';

export function weekdayName(day: number): string {
  return paperText.value.weekdays[weekdayOf(day)] as string;
}

export function occasionNames(day: number): string[] {
  return occasionsOn(day).map((occasion) =>
    occasion === 'festival' ? weekText.value[weekOf(day)].festival.name : paperText.value.occasions[occasion],
  );
}

export function festivalOn(day: number): { name: string; story: string } | undefined {
  return occasionsOn(day).includes('festival') ? weekText.value[weekOf(day)].festival : undefined;
}

/** Next week, once it is within the forecast. */
export function comingWeek(day: number): { title: string; body: string } | undefined {
  const days = nextMonday(day) - day;
  const { name, coming } = weekText.value[weekOf(day + days)];
  const text = paperText.value;
  return days <= YEAR.forecastDays ? { title: text.coming(text.inDays(days), name), body: coming } : undefined;
}

export function titleOfClipping({ headline, part }: Clipping): string {
  const { title } = headlineText.value[headline];
  return part === 'afterYes' || part === 'afterNo' ? paperText.value.sequel(title) : title;
}
