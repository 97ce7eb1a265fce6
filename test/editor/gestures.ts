// What a writer does with the keys and the mouse, for those who work the editor from outside.
import type { Page } from 'playwright-core';

/** Types into the Command Palette, and clicks one of its options. */
export async function pick(page: Page, typed: string, option: string): Promise<void> {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(typed);
  await page.locator('.quick-input-list').getByRole('option', { name: option }).first().click();
}

export function runCommand(page: Page, title: string): Promise<void> {
  return pick(page, `>${title}`, title);
}

export async function openFromExplorer(page: Page, name: string): Promise<void> {
  await page.locator('.explorer-folders-view').getByText(name, { exact: true }).dblclick();
  await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="${name}"]`).waitFor();
}

/** Renames what is at the cursor. */
export async function rename(page: Page, name: string): Promise<void> {
  await page.keyboard.press('F2');
  await page.locator('input.rename-input').fill(name);
  await page.keyboard.press('Enter');
}
