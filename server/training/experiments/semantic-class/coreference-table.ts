import { best } from '../../../src/base/collections';
import { memoised } from '../../../src/base/memo';
import { MaxentEngine } from '../../../src/engines/maxent/engine';
import { type Feature, FEATURES } from '../../../src/engines/maxent/features';
import type { AlignedDocument } from '../../aligned';
import { soonPairs } from '../../maxent/pairs';
import { pairTrainer, PENALTIES } from '../../maxent/trainer';
import { type Claim, claimsTable, type Result } from '../claims';
import { CORPORA, type Corpus, corpusOf, from, gumGenreOf, type Read, type Tables } from '../corpora';
import { joined, NO_FIGURE, table } from '../markdown';
import { headClassAgreement } from '../soon-classes';
import { type System, systemOf } from '../system';

/** The paper takes the classifier's own decision, where the shipped engine has a tuned threshold. */
const THRESHOLD = 0.5;

const SEMCLASS: Feature[] = [
  { name: 'SEMCLASS', holds: ({ i, j }) => headClassAgreement(i, j) === 'true' },
  { name: 'SEMCLASS=false', holds: ({ i, j }) => headClassAgreement(i, j) === 'false' },
];

/** The features of section 4.2 without SEMCLASS, and these of section 4.3. */
function baselineWith(...agreement: string[]): Feature[] {
  return FEATURES.filter(({ name }) => !name.startsWith('SC_') || agreement.includes(name));
}

export const FEATURES_OF_ROW = {
  baseline: [...baselineWith(), ...SEMCLASS],
  SC_STRICT: baselineWith('SC_STRICT'),
  '+SC_COARSE': baselineWith('SC_STRICT', 'SC_COARSE'),
  '+SC_RELAX1': baselineWith('SC_STRICT', 'SC_COARSE', 'SC_RELAX1'),
  '+SC_RELAX2': baselineWith('SC_STRICT', 'SC_COARSE', 'SC_RELAX1', 'SC_RELAX2'),
};

type Row = keyof typeof FEATURES_OF_ROW;

const ROWS = Object.keys(FEATURES_OF_ROW) as Row[];
const MEASURES = ['recall', 'precision', 'f1', 'accuracy'] as const;
const LABELS = { recall: 'R', precision: 'P', f1: 'F', accuracy: 'accuracy' };

const PAPER: Record<Row | 'Ng 2007a', number[]> = {
  baseline: [57.4, 58.1, 57.7, 37.7],
  'Ng 2007a': [59.5, 70.6, 64.6, 51.5],
  SC_STRICT: [59.6, 73.3, 65.7, 46.3],
  '+SC_COARSE': [59.2, 76.7, 66.8, 45.9],
  '+SC_RELAX1': [59.8, 79.0, 68.1, 47.2],
  '+SC_RELAX2': [60.2, 77.7, 67.8, 47.4],
};

/** Recall, precision and F for each row. */
const PAPER_BY_GENRE = {
  bnews: [[56.6, 55.4, 56.0], [61.6, 72.8, 66.7], [61.0, 76.7, 67.9], [61.3, 79.8, 69.3], [61.5, 78.2, 68.9]],
  npaper: [[59.3, 60.4, 59.9], [60.3, 74.9, 66.8], [59.8, 77.2, 67.4], [60.9, 80.3, 69.3], [61.4, 78.9, 69.1]],
  nwire: [[56.2, 58.6, 57.3], [56.8, 72.1, 63.5], [56.6, 76.2, 64.9], [57.2, 76.7, 65.5], [57.5, 75.7, 65.4]],
};

const CLAIMS: [higher: Row, lower: Row, typeof MEASURES[number]][] = [
  ['+SC_RELAX1', 'baseline', 'f1'],
  ['+SC_RELAX2', 'baseline', 'accuracy'],
  ['SC_STRICT', 'baseline', 'f1'],
  ['SC_STRICT', 'baseline', 'accuracy'],
  ['SC_STRICT', 'baseline', 'precision'],
  ['+SC_RELAX1', 'SC_STRICT', 'f1'],
  ['+SC_RELAX2', 'SC_STRICT', 'accuracy'],
];

/** Each corpus has its own model: what the class features are worth depends on which classes the corpus marks. */
function trainedSystem(read: Read, row: Row): System {
  const features = FEATURES_OF_ROW[row];
  const engineOf = memoised((corpus: Corpus) => {
    const fit = pairTrainer(soonPairs(from(corpus, read('train'))), features);
    const trials = PENALTIES.map((penalty) => ({ penalty, engine: new MaxentEngine({ ...fit(penalty), threshold: THRESHOLD }, features) }));
    const chosen = best(trials, ({ engine }) => systemOf(() => engine).f1(from(corpus, read('dev'))));
    console.error(`  trained ${row} on ${corpus}, with penalty ${chosen.penalty}`);
    return chosen.engine;
  });
  return systemOf((document) => engineOf(corpusOf(document)));
}

/** Table 7: coreference with the class features added in turn. */
export function coreferenceTable(read: Read): Tables {
  const system = memoised((row: Row) => trainedSystem(read, row));
  const cell = (row: Row, documents: AlignedDocument[]): string => joined(MEASURES.map((measure) => system(row)[measure](documents)));
  const claim = ([higher, lower, measure]: typeof CLAIMS[number]): Claim => {
    const result = (row: Row): Result => ({ ours: system(row)[measure], paper: PAPER[row][MEASURES.indexOf(measure)] });
    return { says: `${higher} beats ${lower} in ${LABELS[measure]}`, higher: result(higher), lower: result(lower), documents: read('test') };
  };
  const genreRows = (): string[][] => {
    const gum = from('GUM', read('test'));
    return [...new Set(gum.map(gumGenreOf))].map((genre) => (
      [`GUM ${genre}`, ...ROWS.map((row) => cell(row, gum.filter((document) => gumGenreOf(document) === genre)))]
    ));
  };
  return {
    'class-7': () => [
      '## Semantic classes, Table 7: coreference',
      'Each cell is MUC recall / precision / F / anaphor accuracy.',
      table(['System', 'Paper', ...CORPORA], [
        ...ROWS.map((row) => [row, joined(PAPER[row]), ...CORPORA.map((corpus) => cell(row, from(corpus, read('test'))))]),
        ['Ng 2007a', joined(PAPER['Ng 2007a']), ...CORPORA.map(() => NO_FIGURE)],
      ]),
      claimsTable(CLAIMS.map(claim)),
      table(['Genre', ...ROWS], [
        ...genreRows(),
        ...Object.entries(PAPER_BY_GENRE).map(([genre, rows]) => [`ACE 2 ${genre}`, ...rows.map(joined)]),
      ]),
    ],
  };
}
