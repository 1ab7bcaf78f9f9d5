import { expect } from '@playwright/test';
import { goToView, holdTime, openCareer, storedSave } from './career.ts';
import { expectAccessible, expectNoSidewaysScroll } from './checks.ts';
import { button } from './shell.ts';

export const item = (page, name) => page.getByRole('group', { name, exact: true }).last();
/** A place on the town's map says so in its name while something waits there. */
export const tap = (page, name) =>
  button(page, name)
    .or(button(page, `${name}: ada yang menunggu`))
    .first()
    .click();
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
