import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button } from './shell.ts';

export const card = (page: Page, title: string) => page.getByRole('region', { name: title });
export const fact = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

/** Presses a button of the settings page, and gives the file that it downloads. */
export async function download(page: Page, label = 'Unduh berkas'): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function chooseFile(page: Page, content: string | Buffer, name = 'ekspor.json'): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Pilih berkas').click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}
