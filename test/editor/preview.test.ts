// An extension can neither type a new name nor read the Refactor Preview, so these tests work the editor from outside, as a writer does.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { withWorkbench } from './code-server';
import { openFromExplorer, pick, rename, runCommand } from './gestures';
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
  files: {
    'sure.md': { corrections: [{ mention: 'Maria came in. [She] walks and sings', refersTo: 'Maria' }] },
    'twin.md': { corrections: [{ mention: 'Tom met Sam, and [he] left', refersTo: 'Tom' }] },
  },
};

const FILES = {
  'antecedent.json': JSON.stringify(PROJECT, undefined, 2),
  'will-1.md': 'Will Turner met the Turners. Mr. Turner will not go.',
  'will-2.md': 'Ann took Will\'s hat.',
  'will-3.md': 'Ann thanked Will.',
  'alone.md': 'Tom Hale came in. Ann thanked Tom.',
  'links.md': '# Tom Hale\n\nSee [Tom Hale](#tom-hale).',
  'sure.md': 'Maria came in. She walks and sings.',
  'twin.md': 'Tom met Sam, and he left.',
  'unsure.md': 'Maria shut her book. Ann sat down. Ann took off her hat.',
};

suite('The preview of a rewriting', () => {
  let page: Page;
  const finished = Promise.withResolvers<undefined>();
  let running: Promise<void>;

  suiteSetup(async () => {
    const { extension, workspace, profile } = createSandbox(SETTINGS, FILES);
    await new Promise<void>((started, failed) => {
      running = withWorkbench(profile, { viewport: { width: 1300, height: 1600 } }, async (workbench) => {
        ({ page } = workbench);
        await workbench.open(workspace, { extensionDevelopmentPath: extension, openFile: join(workspace, 'alone.md') });
        await page.getByText('Antecedent: fast').waitFor({ timeout: 120_000 });
        started();
        await finished.promise;
      }).catch(failed);
    });
  });

  suiteTeardown(async () => {
    finished.resolve(undefined);
    await running;
  });

  /** Puts the cursor before some words, where they stood at first. */
  async function goTo(name: keyof typeof FILES, words: string): Promise<void> {
    const { line, character } = TextDocument.create('', '', 0, FILES[name]).positionAt(FILES[name].indexOf(words));
    await openFromExplorer(page, name);
    await pick(page, `:${line + 1}:${character + 1}`, `line ${line + 1}`);
    // Until the status is this file's, the Command Palette does not have our commands.
    await page.getByText('Antecedent: fast').waitFor();
  }

  /** Waits until the open file has these words. */
  async function shows(words: string): Promise<void> {
    await page.locator('.editor-instance .view-lines', { hasText: words }).waitFor();
  }

  async function changePronouns(pronouns: string): Promise<void> {
    await runCommand(page, 'Antecedent: Change Pronouns');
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
    await goTo('alone.md', 'Tom');
    await rename(page, 'Joe Hale');
    assert.deepEqual(await edits('Tom → Joe', 3), ['[ ] ', '[x] Joe', '[x] Joe Hale']);
    await press('Discard');
    await shows(FILES['alone.md']);
  });

  test('refuses the edits if the text has changed since it opened', async () => {
    await goTo('alone.md', 'Tom');
    await rename(page, 'Joe Hale');
    await group('Tom → Joe').waitFor();
    await goTo('alone.md', 'Tom');
    await page.keyboard.type('So ');
    await press('Apply');
    await page.locator('.monaco-dialog-box', { hasText: 'has changed in the meantime' }).getByRole('button', { name: 'OK' }).click();
    await shows(`So ${FILES['alone.md']}`);
  });

  test('closes if a file is changed that was not open before', async () => {
    await goTo('will-1.md', 'Will');
    await rename(page, 'James Turner');
    await group('Will → James').waitFor();
    await goTo('will-3.md', 'Ann');
    await page.keyboard.type('So ');
    await page.locator('.bulk-edit-panel').waitFor({ state: 'hidden' });
    await shows(`So ${FILES['will-3.md']}`);
  });

  test('applies only the ticked edits, in unopened files too, as one undo step', async () => {
    await goTo('will-1.md', 'Will');
    await rename(page, 'James Smith');
    assert.deepEqual(await edits('Turners → Smiths (the family)', 5), ['[ ] Smiths', '[x] James', '[x] James', '[x] James Smith', '[x] Smith']);
    await press('Apply');
    await openFromExplorer(page, 'will-2.md');
    await shows('Ann took James\'s hat.');
    await openFromExplorer(page, 'will-1.md');
    await shows('James Smith met the Turners. Mr. Smith will not go.');
    await page.keyboard.press('Control+Z');
    await shows(FILES['will-1.md']);
    await openFromExplorer(page, 'will-2.md');
    await shows(FILES['will-2.md']);
  });

  test('leaves headings and link targets to Markdown\'s own rename', async () => {
    await goTo('links.md', 'Tom');
    await rename(page, 'Joe Grey');
    await shows('See [Tom Hale](#joe-grey).');
    await goTo('links.md', 'om-hale');
    await rename(page, 'Sam');
    await shows('# Sam');
    await shows('See [Tom Hale](#sam).');
  });

  test('opens for pronouns when every link is sure, and takes antecedent.json along in the same undo step', async () => {
    await goTo('sure.md', 'Maria');
    await changePronouns('they/them');
    const shown = await edits('it only opens this preview', 6);
    assert.deepEqual(shown.filter((edit) => !edit.startsWith('[x]')), ['[ ] ']);
    assert.ok(shown.includes('[x] They walk and sing'), shown.join('\n'));
    await press('Apply');
    await openFromExplorer(page, 'antecedent.json');
    await shows('Maria came in. [They] walk and sing');
    await shows('"pronouns": "they/them"');
    await openFromExplorer(page, 'sure.md');
    await shows('Maria came in. They walk and sing.');
    await page.keyboard.press('Control+Z');
    await shows(FILES['sure.md']);
    await openFromExplorer(page, 'antecedent.json');
    await shows('Maria came in. [She] walks and sings');
  });

  test('mends a quote whose twin was unticked, as one more step to undo', async () => {
    await goTo('twin.md', 'Tom');
    await rename(page, 'Joe');
    await edits('Tom → Joe', 4);
    await page.locator('.bulk-edit-panel .textedit', { hasText: '[he]' }).getByRole('checkbox').uncheck();
    await press('Apply');
    await openFromExplorer(page, 'antecedent.json');
    await shows('Joe met Sam, and [he] left');
    await page.keyboard.press('Control+Z');
    await shows('Tom met Sam, and [he] left');
    await page.keyboard.press('Control+Z');
    await shows('"refersTo": "Tom"');
    await openFromExplorer(page, 'twin.md');
    await shows(FILES['twin.md']);
  });

  test('leaves unsure pronouns for the writer to tick', async () => {
    await goTo('unsure.md', 'Maria');
    await changePronouns('he/him');
    assert.deepEqual((await edits('taken for Ann', 3)).filter((edit) => edit.endsWith('his')), ['[ ] his', '[ ] his']);
    await group('likely Maria').click();
    await page.keyboard.press('Space');
    await press('Apply');
    await openFromExplorer(page, 'unsure.md');
    await shows('Maria shut his book. Ann sat down. Ann took off her hat.');
  });
});
