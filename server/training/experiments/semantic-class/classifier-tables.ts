import type { Split } from '../../step';
import { beside, type Claim, claimsTable, type Result } from '../claims';
import { CORPORA, from, type Read, type Tables } from '../corpora';
import { decimal, NO_FIGURE, table } from '../markdown';
import { classifiers, type SetName } from './classifiers';

/** The paper's figures are for all phrases and for non-pronouns: on the development or training split, then on the test split. */
type Row = [sets: SetName[], paper: number[]];
type Rows<Name extends string = string> = Record<Name, Row>;

const ALL: SetName[] = ['HW', 'WN_HYP', 'unigram', 'bigram', 'firstLast', 'NE'];
const allBut = (...removed: SetName[]): SetName[] => ALL.filter((name) => !removed.includes(name));

const ALONE = {
  unigram: [['unigram'], [81.3, 81.6, 72.4, 71.9]],
  bigram: [['bigram'], [32.5, 36.4, 26.3, 28.4]],
  'first-last word': [['firstLast'], [80.1, 80.2, 71.6, 71.0]],
  HW: [['HW'], [78.2, 78.0, 68.3, 67.1]],
  NE: [['NE'], [74.0, 82.8, 73.1, 81.9]],
  'HW+WN_CLASS': [['HW', 'WN_CLASS'], [79.5, 79.4, 70.3, 69.5]],
  'HW+WN_SIM': [['HW', 'WN_SIM'], [81.2, 81.4, 73.8, 73.6]],
  'HW+WN_HYP (1)': [['HW', 'depth1'], [82.6, 83.1, 74.8, 74.7]],
  'HW+WN_HYP (3)': [['HW', 'depth3'], [82.8, 83.4, 75.2, 75.2]],
  'HW+WN_HYP (6)': [['HW', 'WN_HYP'], [83.1, 83.7, 75.6, 75.7]],
  'HW+WN_HYP (9)': [['HW', 'depth9'], [83.0, 83.6, 75.7, 75.7]],
  'HW+WN_HYP (∞)': [['HW', 'anyDepth'], [83.1, 83.7, 75.8, 75.9]],
  'HW+WN_HYP (6), word form': [['HW', 'wordForm'], [82.8, 83.3, 75.6, 75.7]],
  'HW+WN_HYP (6), depth encoded': [['HW', 'depthEncoded'], [82.9, 83.5, 75.4, 75.4]],
  'HW+WN_HYP (6), first synset': [['HW', 'firstSynset'], [83.0, 83.6, 76.4, 76.6]],
} satisfies Rows;

const ADDED = {
  HW: [ALL.slice(0, 1), [87.8, 89.0, 68.6, 67.6]],
  '+WN_HYP': [ALL.slice(0, 2), [87.8, 89.0, 75.7, 75.8]],
  '+unigram': [ALL.slice(0, 3), [91.5, 93.3, 77.7, 78.1]],
  '+bigram': [ALL.slice(0, 4), [93.1, 95.2, 78.7, 79.2]],
  '+first-last word': [ALL.slice(0, 5), [93.2, 95.3, 78.8, 79.3]],
  '+NE': [ALL, [93.4, 95.6, 83.1, 84.4]],
} satisfies Rows;

/** Table 4's last row, which we only quote. */
const NG_ROW = ['Ng 2007a', NO_FIGURE, '(85.0)', NO_FIGURE, '(83.3)'];

const REMOVED = {
  overall: [ALL, [93.4, 95.6, 83.1, 84.4]],
  '−HW': [allBut('HW'), [93.4, 95.5, 82.9, 84.2]],
  '−WN_HYP': [allBut('WN_HYP'), [93.4, 95.5, 82.6, 83.8]],
  '−HW+WN_HYP': [allBut('HW', 'WN_HYP'), [93.4, 95.5, 82.3, 83.5]],
  '−unigram': [allBut('unigram'), [93.4, 95.5, 82.9, 84.2]],
  '−bigram': [allBut('bigram'), [92.5, 94.5, 82.7, 84.0]],
  '−first-last word': [allBut('firstLast'), [93.4, 95.5, 82.9, 84.1]],
  '−NE': [allBut('NE'), [93.2, 95.3, 78.8, 79.3]],
} satisfies Rows;

const PAPER_GUESSES = { one: 83.1, two: 96.4 };

/** Tables 3 to 5 and section 3.6: the class classifier's accuracy. */
export function classifierTables(read: Read): Tables {
  const classifier = classifiers(read);
  const resultsOf = ([sets, paper]: Row, split: Split): Result[] => {
    const { all, nonPronouns } = classifier(sets);
    return [all, nonPronouns].map((ours, column) => ({ ours, paper: paper[split === 'test' ? column + 2 : column] }));
  };
  const accuracyTable = (rows: Rows, other: Split, ...published: string[][]): string => {
    const splits = [other, 'test'] as const;
    const cells = (row: Row): string[] => splits.flatMap((split) => resultsOf(row, split).map((result) => beside(result, read(split))));
    const header = ['Features', ...splits.flatMap((split) => [`${split}, all`, `${split}, non-pronouns`])];
    return table(header, [...Object.entries(rows).map(([name, row]) => [name, ...cells(row)]), ...published]);
  };
  const claims = <Name extends string>(rows: Rows<Name>, split: Split, pairs: [higher: NoInfer<Name>, lower: NoInfer<Name>][]): Claim[] => (
    pairs.map(([higher, lower]) => ({
      says: `${higher} beats ${lower}${split === 'dev' ? ', on dev' : ''}`,
      higher: resultsOf(rows[higher], split)[0],
      lower: resultsOf(rows[lower], split)[0],
      documents: read(split),
    }))
  );

  return {
    'class-3': () => [
      '## Semantic classes, Table 3: each feature set alone',
      accuracyTable(ALONE, 'dev'),
      claimsTable([
        ...claims(ALONE, 'test', [
          ['HW+WN_HYP (6)', 'HW'],
          ['HW+WN_HYP (6)', 'unigram'],
          ['HW+WN_HYP (6)', 'HW+WN_CLASS'],
          ['HW+WN_HYP (6)', 'HW+WN_SIM'],
          ['HW+WN_SIM', 'HW+WN_CLASS'],
          ['HW+WN_CLASS', 'HW'],
          ['unigram', 'first-last word'],
          ['HW+WN_HYP (6), first synset', 'HW+WN_HYP (6)'],
        ]),
        ...claims(ALONE, 'dev', [
          ['HW+WN_HYP (6)', 'HW+WN_HYP (1)'],
          ['HW+WN_HYP (6)', 'HW+WN_HYP (9)'],
          ['HW+WN_HYP (6)', 'HW+WN_HYP (6), word form'],
          ['HW+WN_HYP (6)', 'HW+WN_HYP (6), depth encoded'],
          ['HW+WN_HYP (6)', 'HW+WN_HYP (6), first synset'],
        ]),
      ]),
    ],
    'class-4': () => [
      '## Semantic classes, Table 4: feature sets added in turn',
      accuracyTable(ADDED, 'train', NG_ROW),
      claimsTable(claims(ADDED, 'test', [
        ['+unigram', '+WN_HYP'], ['+bigram', '+unigram'], ['+first-last word', '+bigram'], ['+NE', '+first-last word'],
      ])),
    ],
    'class-5': () => [
      '## Semantic classes, Table 5: one feature set removed',
      accuracyTable(REMOVED, 'train'),
      claimsTable(claims(REMOVED, 'test', [['overall', '−WN_HYP'], ['overall', '−HW+WN_HYP'], ['−WN_HYP', '−NE']])),
    ],
    'class-top-2': () => {
      const { all, topTwo } = classifier(ALL);
      const guesses = { one: { ours: all, paper: PAPER_GUESSES.one }, two: { ours: topTwo, paper: PAPER_GUESSES.two } };
      return [
        '## Semantic classes, section 3.6: two guesses',
        table(['Guesses', 'Paper', ...CORPORA], Object.entries(guesses).map(([name, { ours, paper }]) => (
          [name, decimal(paper), ...CORPORA.map((corpus) => decimal(ours(from(corpus, read('test')))))]
        ))),
        claimsTable([{ says: 'Two guesses beat one', higher: guesses.two, lower: guesses.one, documents: read('test') }]),
      ];
    },
  };
}
