import { expect } from '@playwright/test';
import { goToView, holdTime, openCareer, storedSave } from './career.ts';
import { expectAccessible, expectNoSidewaysScroll } from './checks.ts';

export const item = (page, name) => page.getByRole('group', { name, exact: true }).last();
export const tap = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
export const tapIn = (page, group, name) => item(page, group).getByRole('button', { name }).click();
export const remark = (page) => page.locator('.remark');
export const stored = (page, read) => expect.poll(async () => read((await storedSave(page)).career));

export async function goTo(page, save, view, ...taps) {
  await holdTime(page);
  await openCareer(page, save);
  await goToView(page, view);
  for (const name of taps) await tap(page, name);
}

export async function expectSound(page) {
  await page.clock.resume();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}
