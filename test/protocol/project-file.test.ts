import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { DidChangeWatchedFilesNotification } from 'vscode-languageserver-protocol/node';
import { InputRequest } from '../../server/src/lsp/corrections/correction-protocol';
import { ASSISTED, CORRECTED, Desk, STORY } from './desk';
import { until } from './editor';

suite('Reading and saving antecedent.json', () => {
  const desk = new Desk();
  const { folder } = desk;

  test('an open file is changed through the editor, and saved if it had no other changes', async () => {
    desk.save('{ "version": 1, "mine": true }');
    const editor = await desk.start({ capabilities: ASSISTED });
    desk.openProject();
    await desk.correct();
    editor.connection.onRequest(InputRequest, () => 'Nan, the cook');
    await desk.say('Ann', 'Declare aliases of “Ann”…');
    assert.deepEqual(JSON.parse(desk.saved), { ...CORRECTED, mine: true, characters: [{ name: 'Ann', aliases: ['Nan', 'the cook'] }] });
    assert.deepEqual(editor.messages, []);
  });

  test('unsaved changes count at once, survive a correction, and are not saved by it', async () => {
    desk.save('{ "version": 1 }');
    const editor = await desk.start({ capabilities: ASSISTED });
    const characters = [{ name: 'Maria Olsen' }];
    const document = desk.openProject(JSON.stringify({ version: 1, characters }));
    assert.match((await editor.hover('She'))!, /Maria Olsen/);
    await desk.correct();
    assert.deepEqual(JSON.parse(document.getText()), { ...CORRECTED, characters });
    assert.equal(desk.saved, '{ "version": 1 }');
    assert.match(editor.messages.join(), /Save it to keep/);
  });

  for (const [kind, text, cause] of [['malformed', '{ "version": 1,', /not JSON/], ['newer', '{ "version": 2 }', /newer release/]] as const) {
    test(`a ${kind} file is reported by the server and the command, and never written to`, async () => {
      desk.save(text);
      const editor = await desk.start();
      const problems = desk.nextProblems();
      await desk.correct();
      assert.match(editor.messages.join(), cause);
      assert.match((await problems).join(), cause);
      assert.equal(desk.saved, text);
      const { status, stderr } = desk.resolve('story.txt');
      assert.equal(status, 2);
      assert.match(stderr, /antecedent\.json:1: /);
    });
  }

  test('a change on disk is followed', async () => {
    const editor = await desk.start();
    await editor.hover('She');
    desk.save(CORRECTED);
    await editor.connection.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [{ uri: folder.uriOf('antecedent.json'), type: 1 }] });
    await until(() => desk.isCorrected());
  });

  test('a file that is deleted no longer counts, though the editor still has it open', async () => {
    desk.save(CORRECTED);
    await desk.start({ capabilities: ASSISTED });
    desk.openProject();
    assert.ok(await desk.isCorrected());
    rmSync(folder.pathOf('antecedent.json'));
    await desk.say('Ann', '“Ann” narrates this file');
    assert.deepEqual(JSON.parse(desk.saved), { version: 1, files: { 'story.txt': { narrator: 'Ann' } } });
  });

  test('outside a folder, corrections last until the document closes, and the writer is told once', async () => {
    const editor = await desk.start();
    editor.open(STORY);
    await desk.correct();
    await desk.say('her', '“her” refers to nothing');
    assert.ok(await desk.isCorrected());
    assert.deepEqual(editor.messages.map((message) => /until you close it/.test(message)), [true]);
    editor.close();
    editor.open(STORY);
    assert.ok(!await desk.isCorrected());
    assert.ok(!existsSync(folder.pathOf('antecedent.json')));
  });
});

suite('The antecedent.json that a file follows', () => {
  const desk = new Desk();
  const { folder } = desk;

  const NESTED = { name: 'part/story.txt' };

  test('is the nearest, for the editor as for the command, and corrections are written there', async () => {
    desk.save({ version: 1, characters: [{ name: 'Ann Outer', aliases: ['Ann'] }] });
    const inner = { version: 1, characters: [{ name: 'Maria Inner' }], checks: { presets: { 'story.txt': 'requirements' } } };
    folder.save({ 'part/antecedent.json': inner });
    const editor = await desk.start(NESTED);
    assert.match((await editor.hover('She'))!, /^She → (perhaps )?Maria Inner/);
    assert.match(desk.resolve(NESTED.name).stdout, /Maria Inner/);
    await editor.until(() => editor.diagnostics.some(({ diagnostics }) => diagnostics.some(({ code }) => code === 'any-pronoun')));
    await desk.correct();
    assert.deepEqual(JSON.parse(folder.read('part/antecedent.json')), { ...inner, ...CORRECTED });
  });

  for (const [where, root] of [['above the open folder', 'part'], ['in an editor that has no folder open', undefined]]) {
    test(`is found ${where}`, async () => {
      desk.save({ version: 1 });
      await desk.start({ ...NESTED, folder: root && folder.pathOf(root) });
      await desk.correct();
      assert.deepEqual(JSON.parse(desk.saved).files, { [NESTED.name]: CORRECTED.files['story.txt'] });
    });
  }

  test('is written at the root of the open folder if there is none', async () => {
    await desk.start(NESTED);
    await desk.correct();
    assert.deepEqual(Object.keys(JSON.parse(desk.saved).files), [NESTED.name]);
  });

  test('changes as a nearer one comes and goes, and the entry that this hides is listed meanwhile', async () => {
    desk.save({ version: 1, files: { [NESTED.name]: CORRECTED.files['story.txt'] } });
    const editor = await desk.start(NESTED);
    const announce = () => editor.connection.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [] });
    assert.ok(await desk.isCorrected());
    folder.save({ 'part/antecedent.json': { version: 1 } });
    await announce();
    assert.match((await desk.nextProblems()).join(), /part\/story\.txt follows part\/antecedent\.json/);
    assert.ok(!await desk.isCorrected());
    rmSync(folder.pathOf('part/antecedent.json'));
    await announce();
    assert.deepEqual(await desk.nextProblems(), []);
    assert.ok(await desk.isCorrected());
  });
});
