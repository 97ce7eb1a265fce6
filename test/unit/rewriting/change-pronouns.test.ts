import assert from 'node:assert/strict';
import { occurrenceAt } from '../../../server/src/analysis/chains';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import type { EngineName } from '../../../server/src/engines/names';
import { changePronouns } from '../../../server/src/features/rewriting/change-pronouns';
import { parsePronouns } from '../../../server/src/project/pronoun-sets';
import { read, shown } from './manuscript';

suite('Changing a character\'s pronouns', () => {
  async function change(engine: EngineName, ...marked: string[]) {
    const { manuscript, files, cursor } = await read(...marked);
    const character = manuscript.characterOf.get(occurrenceAt(files[0].chains, cursor)!)!;
    const [from, [to]] = [parsePronouns('she'), parsePronouns('they')];
    const proposals = await changePronouns(manuscript, { character, from, to, engineOf: () => engine }, NO_PAUSE);
    return { texts: files.map((file) => shown(file.text, proposals.get(file))), proposals: [...proposals.values()].flat() };
  }

  test('a pronoun and its verb are one edit, which an engine with no measured links leaves unticked', async () => {
    assert.deepEqual((await change('fast', '^Maria meets Tom. She walks and sings. He listens.')).texts, ['Maria meets Tom. {They walk and sing}. He listens.']);
  });

  test('ticks a confident link to a name, but only by the engine that was measured, and with no rival in between', async () => {
    const { manuscript, files: [file] } = await read('Maria shut her book. Maria told the girl that she was tired.');
    const { occurrences } = file.chains;
    const pronouns = occurrences.filter(({ mention }) => mention.pronoun);
    const character = manuscript.characterOf.get(occurrences[0])!;
    assert.ok(pronouns.every((pronoun) => manuscript.characterOf.get(pronoun) === character));
    // A calibration by which every link is certain.
    const calibration = [9, ...Array(99).fill(0)];
    for (const pronoun of pronouns) pronoun.link = { ...pronoun.link, odds: { ...pronoun.link.odds!, calibration } };
    const ticked = async (engine: EngineName) => {
      const [from, [to]] = [parsePronouns('she'), parsePronouns('xe')];
      const proposals = await changePronouns(manuscript, { character, from, to, engineOf: () => engine }, NO_PAUSE);
      return proposals.get(file)!.map(({ doubt }) => !doubt?.includes('Maria'));
    };
    assert.deepEqual(await ticked('accurate'), [true, false]);
    assert.deepEqual(await ticked('fast'), [false, false]);
  });

  test('offers what the engine takes for someone else, and says so', async () => {
    const { proposals } = await change('fast', '^Maria left. Then Ann sat down. Ann took off her hat.');
    assert.deepEqual(proposals.map(({ doubt }) => doubt), ['taken for Ann']);
  });

  test('spans the manuscript, but for the pronouns of others in files without the character', async () => {
    const { texts } = await change('fast', '^Maria shut her book.', 'Ann shut her book.', 'She left.', 'Maria said she was late.');
    assert.deepEqual(texts, ['Maria shut {their} book.', 'Ann shut her book.', '{They} left.', 'Maria said {they were} late.']);
  });
});
