import { settingsText } from '../../src/text/settings.ts';
import { shellText } from '../../src/text/shell.ts';
import { goOffline, type Scenario, shows } from './scenario.ts';

export const settings: Scenario = (driver, site) => ({
  async 'a page loaded on demand opens with the server stopped'() {
    await driver.visit(site.url);
    await goOffline(driver, site);
    await driver.click(`//a[.="${shellText.settings}"]`);
    await shows(driver, settingsText.about.offlineReady, settingsText.import.choose);
  },
});
