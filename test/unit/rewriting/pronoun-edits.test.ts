import assert from 'node:assert/strict';
import { editsFor } from '../../../server/src/features/rewriting/pronoun-edits';
import { parsePronouns } from '../../../server/src/project/pronoun-sets';
import { read, shown } from './manuscript';

suite('Rewording for other pronouns', () => {
  const CASES: [from: string, to: string, text: string, expected: string][] = [
    ['she', 'he', 'Tom gave her the book, and she hid her face.', 'Tom gave him the book, and he hid his face.'],
    ['she', 'he', 'The hat was hers, and she blamed herself. Tom looked at her.', 'The hat was his, and he blamed himself. Tom looked at him.'],
    ['she', 'he', 'Tom had danced with her twice, and left.', 'Tom had danced with him twice, and left.'],
    ['she', 'he', 'Tom held her back.', 'Tom held {him} back.'],
    ['she', 'he', '"SHE did it. Her own _hand_ did it, not _her_."', '"HE did it. His own _hand_ did it, not _him_."'],
    ['he', 'she', 'His hat was his. A friend of his came with his "wife".', 'Her hat was hers. A friend of {hers} came with her "wife".'],
    ['he', 'she', 'Each may do as he or she likes.', 'Each may do as {she} or she likes.'],
    ['she', 'they', 'She walks and sings.', 'They walk and sing.'],
    ['she', 'they', 'She takes her coat and leaves.', '{They take} their coat and {leave}.'],
    ['she', 'they', 'She took her coat, and was gone.', 'They took their coat, and were gone.'],
    ['she', 'they', 'Ann did all she could, and was glad.', 'Ann did all {they could, and were} glad.'],
    ['she', 'they', 'She tries, watches, lies and goes.', '{They try, watch, lie and go}.'],
    ['she', 'they', 'She walks and sings, doesn\'t she?', 'They walk and sing, don\'t they?'],
    ['she', 'they', 'She sings and Tom dances.', 'They sing and Tom dances.'],
    ['she', 'they', 'She likes cats and dogs.', 'They like cats and dogs.'],
    ['she', 'they', 'She came in and was greeted.', 'They came in and were greeted.'],
    ['she', 'they', 'She’s gone. She\'s tired. She\'s taken the car. She\'s a doctor. SHE\'S HERE.', 'They’ve gone. They\'re tired. They\'ve taken the car. They\'re a doctor. THEY\'RE HERE.'],
    ['she', 'they', 'She\'s beaten.', '{They\'ve} beaten.'],
    ['she', 'they', 'She doesn\'t know, does she? Isn\'t she here? Where\'s she going?', 'They don\'t know, do they? Aren\'t they here? Where are they going?'],
    ['she', 'they', '"No," says she. Has she finished?', '"No," say they. Have they finished?'],
    ['she', 'they', '_She_ never\nwas late, and she\'ll come. She can sing.', '_They_ never\nwere late, and they\'ll come. They can sing.'],
    ['she', 'they', 'She, however, was late. It is she who knows.', 'They, however, were late. It is they who know.'],
    ['she', 'they', 'She and Tom are here.', 'They and Tom are here.'],
    ['they', 'she', 'They walk and sing. They don\'t know. They\'re here. Were they late?', 'She walks and sings. She doesn\'t know. She\'s here. Was she late?'],
    ['they', 'he', 'They can walk and sing. Do they have it? They carry their bag themselves.', 'He can walk and sing. Does he have it? He carries his bag himself.'],
    ['they', 'he', 'They and Tom are here. If they were rich, they would go.', 'He and Tom are here. If he were rich, he would go.'],
    ['she', 'xe/xem', 'She walks to her house, and Tom follows her.', 'Xe walks to xyr house, and Tom follows xem.'],
  ];
  for (const [from, to, text, expected] of CASES) {
    test(`${JSON.stringify(text)} becomes ${JSON.stringify(expected)}`, async () => {
      const { files: [{ chains }] } = await read(text);
      const edits = chains.occurrences.filter(({ mention }) => mention.pronoun?.family === from).flatMap((pronoun) => {
        const { value, sure } = editsFor(pronoun, text, parsePronouns(from)[0], parsePronouns(to)[0]);
        return value.map((edit) => ({ ...edit, doubt: sure ? undefined : 'grammar' }));
      });
      assert.equal(shown(text, edits.sort((a, b) => a.start - b.start)), expected);
    });
  }
});
