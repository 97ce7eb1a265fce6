import assert from 'node:assert/strict';
import { commands, ConfigurationTarget, languages, workspace } from 'vscode';
import { closeEditors, eventually, hoverOn, openFile, openProse, statusBecomes, STORY, withSetting } from './editor';

/** The list opens on it. */
async function chooseFirstEngine(): Promise<void> {
  const chosen = commands.executeCommand('antecedent.chooseEngine');
  await eventually(async () => {
    await commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
    assert.equal(workspace.getConfiguration('antecedent').get('engine'), 'accurate');
  });
  await chosen;
}

suite('Settings', () => {
  teardown(closeEditors);

  test('one language can be turned off, and on again', async () => {
    const { document: plain } = await openProse(STORY);
    const { document: markdown } = await openProse(STORY, '.md');
    await withSetting('enable', false, 'markdown', async () => {
      await statusBecomes('');
      assert.equal(await hoverOn(markdown, 'She'), '');
      assert.match(await hoverOn(plain, 'She'), /Maria/);
    });
    await eventually(async () => assert.match(await hoverOn(markdown, 'She'), /Maria/));
  });

  test('a folder can be turned off', async () => {
    const { document } = await openProse(STORY);
    const settings = workspace.getConfiguration('antecedent', document.uri);
    await settings.update('enable', false, ConfigurationTarget.WorkspaceFolder);
    await eventually(async () => assert.equal(await hoverOn(document, 'She'), ''));
    await settings.update('enable', undefined, ConfigurationTarget.WorkspaceFolder);
    await eventually(async () => assert.match(await hoverOn(document, 'She'), /Maria/));
  });

  test('choosing an engine changes the workspace\'s setting if it has one', async () => {
    await openProse(STORY);
    await workspace.getConfiguration('antecedent').update('engine', 'maxent', ConfigurationTarget.Workspace);
    try {
      await statusBecomes('Antecedent: maxent');
      await chooseFirstEngine();
      assert.equal(workspace.getConfiguration('antecedent').inspect('engine')?.workspaceValue, 'accurate');
    } finally {
      await workspace.getConfiguration('antecedent').update('engine', undefined, ConfigurationTarget.Workspace);
    }
  });

  test('hovers can be kept to pronouns', async () => {
    const { document } = await openProse(STORY);
    assert.notEqual(await hoverOn(document, 'door'), '');
    await withSetting('hover', 'pronouns', undefined, async () => {
      await eventually(async () => assert.equal(await hoverOn(document, 'door'), ''));
      assert.match(await hoverOn(document, 'She'), /Maria/);
    });
  });

  test('another language is served for as long as it is mapped', async () => {
    const document = await languages.setTextDocumentLanguage((await openFile(STORY)).document, 'restructuredtext');
    await statusBecomes('');
    await withSetting('languages', { restructuredtext: 'plaintext' }, undefined, async () => {
      await eventually(async () => assert.match(await hoverOn(document, 'She'), /Maria/));
    });
    await statusBecomes('');
    assert.equal(await hoverOn(document, 'She'), '');
  });

  test('choosing an engine changes the status bar and the reasons in the hover', async () => {
    const { document } = await openProse(STORY);
    const before = await hoverOn(document, 'She');
    await withSetting('engine', 'maxent', undefined, async () => {
      await statusBecomes('Antecedent: maxent');
      assert.notEqual(await hoverOn(document, 'She'), before);
      await chooseFirstEngine();
      await statusBecomes('Antecedent: accurate');
      assert.equal(await hoverOn(document, 'She'), before);
    });
  });
});
