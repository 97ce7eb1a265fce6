// An extension can neither type a new name nor read the Refactor Preview, so these tests work the editor from outside, as a writer does.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { withWorkbench } from './code-server';
import { createSandbox } from './sandbox';

const SETTINGS = {
  'antecedent.engine': 'fast',
  'editor.wordWrap': 'off',
  'editor.quickSuggestions': false,
  'files.refactoring.autoSave': false,
  'workbench.editor.enablePreview': false,
};

const PROJECT = {
  version: 1,
  manuscript: ['will-*.md'],
  files: { 'sure.md': { corrections: [{ mention: 'Maria came in. [She] walks and sings', refersTo: 'Maria' }] } },
};

const FILES = {
  'antecedent.json': JSON.stringify(PROJECT, undefined, 2),
  'will-1.md': 'Will Turner met the Turners. Mr. Turner will not go.',
  'will-2.md': 'Ann took Will\'s hat.',
  'will-3.md': 'Ann thanked Will.',
  'alone.md': 'Tom Hale came in. Ann thanked Tom.',
  'links.md': '# Tom Hale\n\nSee [Tom Hale](#tom-hale).',
  'sure.md': 'Maria came in. She walks and sings.',
  'unsure.md': 'Maria shut her book. Ann sat down. Ann took off her hat.',
};

suite('The preview of a rewriting', () => {
  let page: Page;
  let finish: (() => void) | undefined;
  let running: Promise<void>;

  suiteSetup(async () => {
    const { extension, workspace, profile } = await createSandbox(SETTINGS);
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(workspace, name), text);
    await new Promise<void>((started, failed) => {
      running = withWorkbench(profile, { viewport: { width: 1300, height: 1600 } }, async (workbench) => {
        ({ page } = workbench);
        await workbench.open(workspace, { extensionDevelopmentPath: extension, openFile: join(workspace, 'alone.md') });
        await page.getByText('Antecedent: fast').waitFor({ timeout: 120_000 });
        started();
        await new Promise<void>((resolve) => finish = resolve);
      }).catch(failed);
    });
  });

  suiteTeardown(async () => {
    finish?.();
    await running;
  });

  async function pick(typed: string, option: string): Promise<void> {
    await page.keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(typed);
    await page.locator('.quick-input-list').getByRole('option', { name: option }).first().click();
  }

  async function open(name: string): Promise<void> {
    await page.locator('.explorer-folders-view').getByText(name, { exact: true }).dblclick();
    await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  async function goTo(name: string, line: number, column: number): Promise<void> {
    await open(name);
    await page.getByText('Antecedent: fast').waitFor();
    await pick(`:${line}:${column}`, `line ${line}`);
  }

  /** Waits until the open file has these words. */
  async function shows(words: string): Promise<void> {
    await page.locator('.editor-instance .view-lines', { hasText: words }).waitFor();
  }

  async function rename(name: string): Promise<void> {
    await page.keyboard.press('F2');
    await page.locator('input.rename-input').fill(name);
    await page.keyboard.press('Enter');
  }

  async function changePronouns(pronouns: string): Promise<void> {
    await pick('>Antecedent: Change Pronouns', 'Antecedent: Change Pronouns');
    await page.locator('.quick-input-list').getByRole('option', { name: pronouns }).click();
  }

  function group(label: string): Locator {
    return page.locator('.bulk-edit-panel .monaco-list-row[aria-level="1"]', { hasText: label });
  }

  /** Each edit that the preview shows: whether it is ticked, and what it inserts. Its groups unfold one by one. */
  async function edits(firstGroup: string, count: number): Promise<string[]> {
    await group(firstGroup).waitFor();
    const rows = page.locator('.bulk-edit-panel .monaco-list-row .textedit');
    await rows.nth(count - 1).waitFor();
    const shown = await rows.evaluateAll((all) => all.map((row) => (
      `[${row.querySelector('input').checked ? 'x' : ' '}] ${row.querySelector('.insert')?.textContent ?? ''}`
    )));
    return shown.sort();
  }

  async function press(button: 'Apply' | 'Discard'): Promise<void> {
    await page.locator('.bulk-edit-panel').getByRole('button', { name: button }).click();
  }

  test('opens for a rename in which every edit is sure, and changes nothing if it is discarded', async () => {
    await goTo('alone.md', 1, 2);
    await rename('Joe Hale');
    assert.deepEqual(await edits('Tom → Joe', 3), ['[ ] ', '[x] Joe', '[x] Joe Hale']);
    await press('Discard');
    await shows(FILES['alone.md']);
  });

  test('refuses the edits if the text has changed since it opened', async () => {
    await goTo('alone.md', 1, 2);
    await rename('Joe Hale');
    await group('Tom → Joe').waitFor();
    await goTo('alone.md', 1, 1);
    await page.keyboard.type('So ');
    await press('Apply');
    await page.locator('.monaco-dialog-box', { hasText: 'has changed in the meantime' }).getByRole('button', { name: 'OK' }).click();
    await shows(`So ${FILES['alone.md']}`);
  });

  test('closes if a file is changed that was not open before', async () => {
    await goTo('will-1.md', 1, 2);
    await rename('James Turner');
    await group('Will → James').waitFor();
    await goTo('will-3.md', 1, 1);
    await page.keyboard.type('So ');
    await page.locator('.bulk-edit-panel').waitFor({ state: 'hidden' });
    await shows(`So ${FILES['will-3.md']}`);
  });

  test('applies only the ticked edits, in unopened files too, as one undo step', async () => {
    await goTo('will-1.md', 1, 2);
    await rename('James Smith');
    assert.deepEqual(await edits('Turners → Smiths (the family)', 5), ['[ ] Smiths', '[x] James', '[x] James', '[x] James Smith', '[x] Smith']);
    await press('Apply');
    await open('will-2.md');
    await shows('Ann took James\'s hat.');
    await open('will-1.md');
    await shows('James Smith met the Turners. Mr. Smith will not go.');
    await page.keyboard.press('Control+Z');
    await shows(FILES['will-1.md']);
    await open('will-2.md');
    await shows(FILES['will-2.md']);
  });

  test('leaves headings and link targets to Markdown\'s own rename', async () => {
    await goTo('links.md', 1, 4);
    await rename('Joe Grey');
    await shows('See [Tom Hale](#joe-grey).');
    await goTo('links.md', 3, 19);
    await rename('Sam');
    await shows('# Sam');
    await shows('See [Tom Hale](#sam).');
  });

  test('opens for pronouns when every link is sure, and takes antecedent.json along in the same undo step', async () => {
    await goTo('sure.md', 1, 2);
    await changePronouns('they/them');
    const shown = await edits('it only opens this preview', 6);
    assert.deepEqual(shown.filter((edit) => !edit.startsWith('[x]')), ['[ ] ']);
    assert.ok(shown.includes('[x] They walk and sing'), shown.join('\n'));
    await press('Apply');
    await open('antecedent.json');
    await shows('Maria came in. [They] walk and sing');
    await shows('"pronouns": "they/them"');
    await open('sure.md');
    await shows('Maria came in. They walk and sing.');
    await page.keyboard.press('Control+Z');
    await shows(FILES['sure.md']);
    await open('antecedent.json');
    await shows('Maria came in. [She] walks and sings');
  });

  test('leaves unsure pronouns for the writer to tick', async () => {
    await goTo('unsure.md', 1, 2);
    await changePronouns('he/him');
    assert.deepEqual((await edits('taken for Ann', 3)).filter((edit) => edit.endsWith('his')), ['[ ] his', '[ ] his']);
    await group('likely Maria').click();
    await page.keyboard.press('Space');
    await press('Apply');
    await open('unsure.md');
    await shows('Maria shut his book. Ann sat down. Ann took off her hat.');
  });
});
