import { settingsText } from '../../src/text/id/settings.ts';
import { shellText } from '../../src/text/id/shell.ts';
import { goOffline, type Scenario, shows } from './scenario.ts';

export const settings: Scenario = (driver, site) => ({
  async 'a page loaded on demand opens with the server stopped'() {
    await driver.visit(site.url);
    await goOffline(driver, site);
    await driver.click(`//a[.="${shellText.settings}"]`);
    await shows(driver, settingsText.about.offlineReady, settingsText.import.choose);
  },
});
