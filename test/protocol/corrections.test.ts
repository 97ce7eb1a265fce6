import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { CodeActionTriggerKind, DidRenameFilesNotification } from 'vscode-languageserver-protocol/node';
import { ASSISTED, CORRECTED, Desk, STORY } from './desk';
import { until } from './editor';

suite('Corrections', () => {
  const desk = new Desk();
  const { folder } = desk;

  test('one is on disk at once, holds for the pronouns after it in the editor and the command, and can be taken back', async () => {
    const editor = await desk.start();
    assert.match((await editor.hover('her'))!, /Maria/);
    await desk.correct();
    assert.deepEqual(JSON.parse(desk.saved), CORRECTED);
    assert.match((await editor.hover('She'))!, /^She → Ann · your correction/);
    assert.match((await editor.hover('her'))!, /^her → (perhaps )?Ann/);
    const { mentions } = JSON.parse(desk.resolve('story.txt').stdout).entities[1];
    assert.deepEqual(mentions.map(({ text }: { text: string }) => text), ['Ann', 'She', 'she', 'her']);
    await desk.say('She', 'Take back your correction of “She”');
    assert.match((await editor.hover('her'))!, /^her → (perhaps )?Maria/);
  });

  test('none is offered unasked', async () => {
    await desk.start();
    assert.deepEqual(await desk.actionsOn('She', 'refactor.correct', CodeActionTriggerKind.Automatic), []);
  });

  test('the writer can say who is the same, who narrates, and what pronouns someone has', async () => {
    const editor = await desk.start({ text: 'Dr. Jekyll left. I saw Mr. Hyde with Robin. A lodger slept.' });
    await desk.say('Mr. Hyde', '“Mr. Hyde” is the same person as…', 'Dr. Jekyll');
    await desk.say('lodger', '“A lodger” is the same person as…', 'Dr. Jekyll');
    await desk.say('Robin', 'Declare the pronouns of “Robin”…', 'they');
    await desk.say('I saw', 'This file is narrated by…', 'Robin');
    assert.deepEqual(JSON.parse(desk.saved), {
      version: 1,
      characters: [{ name: 'Dr. Jekyll', aliases: ['Mr. Hyde'] }, { name: 'Robin', pronouns: 'they/them' }],
      files: { 'story.txt': { narrator: 'Robin', corrections: [{ mention: 'Mr. Hyde with Robin. [A lodger] slept', refersTo: 'Dr. Jekyll' }] } },
    });
    assert.match((await editor.hover('I saw'))!, /^I → Robin/);
    assert.deepEqual(editor.messages, []);
  });

  test('a question that is declined, or a text that has changed, leaves no file behind', async () => {
    const editor = await desk.start();
    await desk.say('She', '“She” refers to…', 'Nobody');
    const [action] = await desk.actionsOn('She');
    editor.replace('Maria', 'Later, Maria');
    await desk.run(action);
    assert.match(editor.messages.join(), /text has changed/);
    assert.ok(!existsSync(folder.pathOf('antecedent.json')));
  });

  test('one survives edits elsewhere, is listed as stale while its words are gone, and is kept', async () => {
    desk.save(CORRECTED);
    const editor = await desk.start();
    editor.replace('Maria', 'It rained.\n\nMaria');
    assert.ok(await desk.isCorrected());
    editor.replace('smiled', 'frowned');
    assert.match((await desk.nextProblems()).join(), /is stale: its words are no longer in story\.txt/);
    editor.replace('frowned', 'smiled');
    assert.deepEqual(await desk.nextProblems(), []);
    assert.deepEqual(JSON.parse(desk.saved), CORRECTED);

    folder.save({ 'story.txt': 'Maria left.' });
    const { status, stderr } = desk.resolve('story.txt');
    assert.equal(status, 0);
    assert.match(stderr, /story\.txt: a correction in antecedent\.json is stale/);
  });

  test('they follow a renamed file, where the command finds them from a folder below', async () => {
    desk.save(CORRECTED);
    const editor = await desk.start();
    await editor.hover('She');
    folder.save({ 'part/one.txt': STORY });
    await editor.connection.sendNotification(DidRenameFilesNotification.type, { files: [{ oldUri: folder.uriOf('story.txt'), newUri: folder.uriOf('part/one.txt') }] });
    await until(async () => !await desk.isCorrected());
    assert.match(desk.resolve('part/one.txt').stdout, /"corrected":true/);
  });

  test('the only links in a hover are its own, whatever the names of the file and the character', async () => {
    desk.save({ version: 1, characters: [{ name: '[x](command:antecedent.amend) <a href="y">', aliases: ['Maria'] }] });
    const editor = await desk.start({ capabilities: ASSISTED });
    editor.open(STORY, 'plaintext', `${folder.uriOf('a')}) [z](b.txt`);
    const links = [...(await editor.hover('She'))!.matchAll(/(?<!\\)\[(.*?)\]\((\S*)/g)];
    assert.deepEqual(links.map(([, label]) => label), ['Refers to…', 'Refers to nothing', 'More…']);
    for (const [, , address] of links) assert.match(address, /^command:antecedent\.amend\?[\w%.-]+$/);
  });
});
