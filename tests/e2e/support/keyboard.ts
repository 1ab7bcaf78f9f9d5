import { expect } from '@playwright/test';

/** Reaches a control by Tab alone, and presses it. */
export async function pressByKeyboard(page, control) {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < 80 && !(await control.evaluate((one) => one === document.activeElement)); tabs++) {
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await page.keyboard.press('Enter');
}
