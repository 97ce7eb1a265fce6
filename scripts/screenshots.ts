// Takes the pictures in media/, of the packaged extension in a real editor.
import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import { withWorkbench } from '../test/editor/code-server';
import { createSandbox } from '../test/editor/sandbox';
import { ROOT, SAMPLE } from './paths';

const SCREEN = { viewport: { width: 860, height: 470 }, deviceScaleFactor: 1.5 };

const SETTINGS = {
  'workbench.colorTheme': 'Light Modern',
  'workbench.activityBar.location': 'hidden',
  'breadcrumbs.enabled': false,
  'editor.minimap.enabled': false,
  'editor.scrollBeyondLastLine': false,
  'editor.hover.above': false,
  'editor.cursorBlinking': 'solid',
  'editor.quickSuggestions': false,
};

/** Brings the mouse to rest on the first word of a phrase. */
async function pointAt(page: Page, phrase: string): Promise<void> {
  const { x, y } = await page.locator('.view-line', { hasText: phrase }).first().evaluate((line, words) => {
    // The editor's font has one width, and its spaces do not break.
    const text = line.textContent.replace(/\s/g, ' ');
    const box = line.firstElementChild.getBoundingClientRect();
    return { x: box.x + box.width * (text.indexOf(words) + 1) / text.length, y: box.y + box.height / 2 };
  }, phrase);
  await page.mouse.move(0, 0);
  await page.mouse.move(x, y, { steps: 2 });
}

async function photograph(page: Page, name: string, selector: string): Promise<void> {
  await page.locator(`${selector} >> visible=true`).first().waitFor();
  await page.locator('.part.editor').screenshot({ path: join(ROOT, 'media', `${name}.png`), animations: 'disabled' });
}

async function main(): Promise<void> {
  const { extension, workspace, profile } = await createSandbox(SETTINGS);
  const sample = join(workspace, basename(SAMPLE));
  copyFileSync(SAMPLE, sample);
  await withWorkbench(profile, SCREEN, async ({ page, open }) => {
    await open(workspace, { extensionDevelopmentPath: extension, openFile: sample });
    await page.getByText('Antecedent: accurate').waitFor();
    await page.keyboard.press('Control+B');
    await page.locator('.part.sidebar').waitFor({ state: 'hidden' });

    await pointAt(page, 'She had');
    await page.mouse.down();
    await page.mouse.up();
    await page.locator('.wordHighlightText').nth(8).waitFor();
    await pointAt(page, 'She had');
    await photograph(page, 'hover', '.monaco-hover:has-text("Person")');

    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input').fill('>Antecedent: Pin Chain');
    await page.getByRole('option', { name: 'Antecedent: Pin Chain' }).first().click();
    await page.getByText('Margaret Doyle (9)').waitFor();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('\nIn the morning, Margaret packed her violin and went ashore.');
    await photograph(page, 'pin', ':text("Margaret Doyle (11)")');
  });
}

void main();
