import { ATTRIBUTES } from '../../../src/engines/hybrid/attributes';
import { isResolvedBySalience } from '../../../src/engines/hybrid/pronouns';
import { isSpeechRole } from '../../../src/engines/maxent/features';
import { isDefinite, isDemonstrative, stringMatch } from '../../../src/engines/pair-features';
import type { Mention } from '../../../src/language/types';
import { sum } from '../../../src/metrics/counts';
import { type AlignedDocument, mentionsIn } from '../../aligned';
import { leavesOf } from '../../learners/c45';
import { printTree } from '../../learners/c45-print';
import { type LabelledPair, soonPairs } from '../../maxent/pairs';
import { memoised } from '../../../src/base/memo';
import { type Claim, claimsTable, type Result } from '../claims';
import { CORPORA, from, type Read, type Tables } from '../corpora';
import { type Figure, share } from '../figure';
import { keyOf } from '../key';
import { decimal, joined, NO_FIGURE, table } from '../markdown';
import type { System } from '../system';
import { withGoldMentions } from './gold-mentions';
import { type Approach, type Setting, settingOf } from './setting';
import { acceptsPair, agreesInEverything } from './soon';

const SOON = 'Soon, confidence 0.25';

/** The two at which section 4.1 prunes Soon's tree. */
const CONFIDENCES = [0.25, 0.4];

const isPronoun = ({ kind }: Mention): boolean => kind === 'pronoun';

/** The paper does not say which pronouns it counts. Its method resolves only the first kind. */
const PRONOUNS = { 'third-person pronouns': isResolvedBySalience, 'all pronouns': isPronoun };

const PAPER_PHRASES = { 'Co-referring': [352, 380, 725, 1457], Total: [559, 1247, 3732, 5538] };

const PAPER_PRONOUNS = { [SOON]: { key: 238, output: 246, correct: 41 }, Hybrid: { key: 238, output: 253, correct: 92 } };

/** It gives one row for Soon's approach, and does not say at which confidence. */
const PAPER_SCORES: Partial<Record<Approach, number[]>> = {
  [SOON]: [59.1, 41.4, 48.7],
  'String Match only': [60.0, 35.1, 44.3],
  'Same Head only': [51.6, 57.0, 54.2],
  Hybrid: [66.1, 58.4, 62.0],
};

const F_CLAIMS: [higher: Approach, lower: Approach][] = [
  ['Hybrid', SOON], ['Hybrid', 'String Match only'], ['Hybrid', 'Same Head only'], ['Same Head only', SOON], [SOON, 'String Match only'],
];

/** Each corpus's test documents in each setting: the columns of Tables 3 and 4. */
function columnsOf(settings: Setting[]): { name: string; setting: Setting; documents: AlignedDocument[] }[] {
  return settings.flatMap((setting) => CORPORA.map((corpus) => (
    { name: `${corpus}, ${setting.name}`, setting, documents: from(corpus, setting.read('test')) }
  )));
}

function phraseCounts(mentions: Mention[]): number[] {
  const pronouns = mentions.filter(isPronoun).length;
  const definite = mentions.filter((mention) => !isPronoun(mention) && (isDefinite(mention) || isDemonstrative(mention))).length;
  return [pronouns, definite, mentions.length - pronouns - definite, mentions.length];
}

function coreferring(document: AlignedDocument): Mention[] {
  const chained = new Set(keyOf(document).filter((chain) => chain.length > 1).flat());
  return mentionsIn(document).filter((_, index) => chained.has(index));
}

function phrasesTable(settings: Setting[]): string[] {
  return [
    '## Hybrid, Table 2: the phrases of the test documents',
    table(['', '', 'Pronouns', 'Definite or demonstrative', 'Others', 'Overall'], [
      ...columnsOf(settings).flatMap(({ name, documents }) => [
        [name, 'Co-referring', ...phraseCounts(documents.flatMap(coreferring))],
        [name, 'Total', ...phraseCounts(documents.flatMap(mentionsIn))],
      ]),
      ...Object.entries(PAPER_PHRASES).map(([name, counts]) => ['Paper', name, ...counts]),
    ]),
  ];
}

function pronounsTable(settings: Setting[]): string[] {
  const columns = columnsOf(settings);
  const rows = Object.entries(PRONOUNS).flatMap(([kind, counted]) => ([SOON, 'Hybrid'] as const).map((approach) => [
    `${approach}: ${kind}`,
    Object.values(PAPER_PRONOUNS[approach]).join(' / '),
    ...columns.map(({ setting, documents }) => {
      const counts = documents.map((document) => setting.systems[approach].pronouns(document, counted));
      return (['key', 'output', 'correct'] as const).map((column) => sum(counts, (count) => count[column])).join(' / ');
    }),
  ]));
  const claims = Object.entries(PRONOUNS).flatMap(([kind, counted]) => settings.map(({ name, read, systems }): Claim => {
    const result = (approach: keyof typeof PAPER_PRONOUNS): Result => ({
      ours: share((document) => {
        const { correct, key } = systems[approach].pronouns(document, counted);
        return { part: correct, whole: key };
      }),
      paper: 100 * PAPER_PRONOUNS[approach].correct / PAPER_PRONOUNS[approach].key,
    });
    return { says: `Hybrid beats Soon on ${kind}, ${name}`, higher: result('Hybrid'), lower: result(SOON), documents: read('test') };
  }));
  return [
    '## Hybrid, Table 3: pronouns',
    'Each cell is links in the key / links in the output / correct links. The claims compare the share of the key that is correct.',
    table(['Approach', 'Paper', ...columns.map(({ name }) => name)], rows),
    claimsTable(claims),
  ];
}

function scoresTable(settings: Setting[]): string[] {
  const columns = columnsOf(settings);
  const rows = (Object.keys(settings[0].systems) as Approach[]).map((approach) => [
    approach,
    PAPER_SCORES[approach] ? joined(PAPER_SCORES[approach]) : NO_FIGURE,
    ...columns.map(({ setting, documents }) => {
      const { precision, recall, f1 } = setting.systems[approach];
      return joined([precision, recall, f1].map((figure) => figure(documents)));
    }),
  ]);
  const claims = (pairs: typeof F_CLAIMS, figureOf: (system: System) => Figure): string => claimsTable(
    pairs.flatMap(([higher, lower]) => settings.map(({ name, read, systems }) => {
      const result = (approach: Approach): Result => ({ ours: figureOf(systems[approach]), paper: PAPER_SCORES[approach]?.at(-1) ?? NaN });
      return { says: `${higher} beats ${lower}, ${name}`, higher: result(higher), lower: result(lower), documents: read('test') };
    })),
  );
  return [
    '## Hybrid, Table 4: overall results',
    'Each cell is MUC precision / recall / F. The claims compare F.',
    table(['Approach', 'Paper', ...columns.map(({ name }) => name)], rows),
    claims(F_CLAIMS, ({ f1 }) => f1),
    'The hybrid does not resolve "I", "we" and "you". With those taken out of the key and of every approach\'s chains:',
    claims(F_CLAIMS.filter(([higher]) => higher === 'Hybrid'), (system) => system.f1Without(isSpeechRole)),
  ];
}

function treesFigure(settings: Setting[]): string[] {
  return [
    '## Hybrid, Figure 1: the tree for non-pronouns',
    ...settings.flatMap(({ name, hybridTree }) => [`From ${name}:`, `\`\`\`text\n${printTree(hybridTree(), ATTRIBUTES)}\n\`\`\``]),
  ];
}

function agreementTable(settings: Setting[]): string[] {
  const rows = settings.flatMap(({ name, read, soonTree }) => {
    const agreeing = [...soonPairs(read('test'))].filter(({ pair }) => isResolvedBySalience(pair.j) && agreesInEverything(pair));
    return CONFIDENCES.flatMap((confidence) => [false, true].map((sameWord) => {
      const pairs = agreeing.filter(({ pair }) => stringMatch(pair.i, pair.j) === sameWord);
      const percentage = (test: (pair: LabelledPair) => boolean): string => decimal(100 * pairs.filter(test).length / pairs.length);
      const tree = soonTree(confidence);
      return [
        name, confidence, leavesOf(tree).length, sameWord ? 'the same word' : 'other words', pairs.length,
        percentage(({ coreferent }) => coreferent), percentage(({ pair }) => !acceptsPair(tree, pair)),
      ];
    }));
  });
  return [
    '## Hybrid, section 4.1: Soon\'s tree where everything agrees',
    'The test documents\' pairs, made as for training, in which a third-person pronoun and its candidate agree in number, gender and class.',
    table(['Mentions', 'Confidence', 'Leaves', 'Candidate', 'Pairs', 'Coreferent', 'Rejected'], rows),
  ];
}

/** The paper starts from marked noun phrases, so each of its results is given for those and for the ones that we find. */
export function hybridTables(read: Read): Tables {
  const settings = [settingOf('gold mentions', memoised((split) => read(split).map(withGoldMentions))), settingOf('raw text', read)];
  return {
    'hybrid-2': () => phrasesTable(settings),
    'hybrid-3': () => pronounsTable(settings),
    'hybrid-4': () => scoresTable(settings),
    'hybrid-tree': () => treesFigure(settings),
    'hybrid-agreement': () => agreementTable(settings),
  };
}
