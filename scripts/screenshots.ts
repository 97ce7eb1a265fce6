// Takes the pictures in media/, of the packaged extension in a real editor.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { withWorkbench } from '../test/editor/code-server';
import { openFromExplorer, rename, runCommand } from '../test/editor/gestures';
import { createSandbox } from '../test/editor/sandbox';
import { COMMAND, ROOT, SAMPLE } from './paths';

const WIDTH = 860;
const SCREEN = { viewport: { width: WIDTH, height: 470 }, deviceScaleFactor: 1.5 };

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

const CHAPTERS = {
  'sample.md': readFileSync(SAMPLE, 'utf8'),
  'sequel.md': '# Ashore\n\nMrs. Reed was waiting on the quay. She had a room to let, so Margaret stayed with the Reeds until spring.\n',
};

const FILES = {
  ...CHAPTERS,
  'care.md': '# Care\n\nRemove the disk from the drive and clean it.\n\nThe cache is cleared. This is slow.\n',
  'antecedent.json': JSON.stringify({ version: 1, manuscript: Object.keys(CHAPTERS), checks: { presets: { 'care.md': 'technical' } } }),
};

const EDITOR = '.part.editor';
/** All between the title bar and the status bar, which name this machine's folder and address. */
const WORK_AREA = `.monaco-grid-branch-node .monaco-grid-branch-node:has(${EDITOR}):has(.part.sidebar)`;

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

async function clickOn(page: Page, phrase: string): Promise<void> {
  await pointAt(page, phrase);
  await page.mouse.down();
  await page.mouse.up();
}

async function widenSideBar(page: Page, width: number): Promise<void> {
  const edge = await page.locator('.part.sidebar').evaluate((bar) => bar.getBoundingClientRect());
  await page.mouse.move(edge.right, edge.bottom / 2);
  await page.mouse.down();
  await page.mouse.move(width, edge.bottom / 2);
  await page.mouse.up();
}

async function photograph(subject: Page | Locator, name: string): Promise<void> {
  await subject.screenshot({ path: join(ROOT, 'media', `${name}.png`), animations: 'disabled' });
}

async function hover(page: Page): Promise<void> {
  await clickOn(page, 'She had');
  await page.locator('.wordHighlightText').nth(8).waitFor();
  await pointAt(page, 'She had');
  await page.locator('.monaco-hover', { hasText: 'Person' }).waitFor();
  await photograph(page.locator(EDITOR), 'hover');
}

async function pin(page: Page): Promise<void> {
  await runCommand(page, 'Antecedent: Pin Chain');
  await page.getByText('Margaret Doyle (9)').waitFor();
  await page.keyboard.press('Control+End');
  await page.keyboard.type('\nIn the morning, Margaret packed her violin and went ashore.');
  await page.getByText('Margaret Doyle (11)').waitFor();
  await photograph(page.locator(EDITOR), 'pin');
  await runCommand(page, 'Antecedent: Unpin Chain');
  await runCommand(page, 'File: Revert File');
}

async function cast(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1000, height: 470 });
  await runCommand(page, 'Antecedent: Toggle Chain Colours');
  await runCommand(page, 'Focus on Cast View');
  await widenSideBar(page, 340);
  await page.getByRole('treeitem', { name: 'Captain Thomas Reed' }).click();
  await page.getByRole('treeitem', { name: 'sample.md' }).click();
  await page.mouse.move(0, 0);
  await page.getByRole('treeitem', { name: 'studied' }).first().waitFor();
  await photograph(page.locator(WORK_AREA), 'cast');
  await runCommand(page, 'Antecedent: Toggle Chain Colours');
  await runCommand(page, 'View: Show Explorer');
}

async function renamePreview(page: Page): Promise<void> {
  await clickOn(page, 'Thomas Reed');
  await rename(page, 'Henry Vale');
  const preview = page.locator('.bulk-edit-panel');
  await preview.waitFor();
  await runCommand(page, 'View: Toggle Maximized Panel');
  await page.mouse.move(0, 0);
  await preview.getByText('studied').waitFor();
  await photograph(preview, 'rename');
  await runCommand(page, 'View: Toggle Maximized Panel');
  await preview.getByRole('button', { name: 'Discard' }).click();
}

async function checks(page: Page): Promise<void> {
  await page.setViewportSize({ width: WIDTH, height: 520 });
  await openFromExplorer(page, 'care.md');
  await page.keyboard.press('Control+B');
  await runCommand(page, 'View: Focus Problems');
  await page.locator('.squiggly-info').waitFor();
  await clickOn(page, 'it.');
  await page.mouse.move(0, 0);
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget').getByText('silence').waitFor();
  await photograph(page.locator(WORK_AREA), 'checks');
}

async function report(page: Page, workspace: string): Promise<void> {
  const html = execFileSync(process.execPath, [COMMAND, 'resolve', '--format', 'html', ...Object.keys(CHAPTERS)], { cwd: workspace });
  await page.setViewportSize({ width: WIDTH, height: 1120 });
  await page.goto('about:blank');
  await page.setContent(html.toString());
  await photograph(page, 'report');
}

async function main(): Promise<void> {
  const { extension, workspace, profile } = createSandbox(SETTINGS, FILES);
  await withWorkbench(profile, SCREEN, async ({ page, open }) => {
    await open(workspace, { extensionDevelopmentPath: extension, openFile: join(workspace, 'sample.md') });
    await page.getByText('Antecedent: accurate').waitFor();
    await page.keyboard.press('Control+B');
    await page.locator('.part.sidebar').waitFor({ state: 'hidden' });
    for (const scene of [hover, pin, cast, renamePreview, checks]) await scene(page);
    await report(page, workspace);
  });
}

void main();
