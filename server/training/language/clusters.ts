import { readFileSync } from 'node:fs';
import { indexWords } from '../../src/base/word-index';
import { tokenize } from '../../src/language/tokenizer';
import { clusterKey, type ClusterModel } from '../../src/language/vocabulary';
import { readBlocks } from '../../src/text/blocks';
import { proseOf } from '../../src/text/prose';
import { litbankBooks } from '../corpora/litbank';
import { readTneTexts } from '../corpora/tne';
import { type Contexts, exchangeClusters } from '../learners/exchange';
import type { Step } from '../step';
import { readTrees } from './trees';

const LEAST_COUNT = 3;
const CONTEXT_WORDS = 3000;
/** So that a few long novels do not drown modern prose. */
const CHARACTERS_PER_BOOK = 450_000;

function* paragraphs(corpora: string): Generator<string[]> {
  for (const tree of readTrees(corpora, 'train')) yield tree.map((token) => token.word);
  const books = litbankBooks(corpora, 'train').map((path) => readFileSync(path, 'utf8').slice(0, CHARACTERS_PER_BOOK));
  for (const source of [...books, ...readTneTexts(corpora)]) {
    for (const block of readBlocks(source, 'plaintext')) {
      const { text } = proseOf(source, block);
      yield tokenize(text).map(({ start, end }) => text.slice(start, end));
    }
  }
}

interface Usage {
  key: string;
  count: number;
  midSentence: number;
  capitalised: number;
}

/** The text as a run of its words' usage records, with a gap between paragraphs. */
function readUsage(corpora: string): Usage[] {
  const usages = new Map<string, Usage>();
  const run: Usage[] = [];
  for (const paragraph of paragraphs(corpora)) {
    ['', ...paragraph].forEach((word, i, all) => {
      const key = clusterKey(word);
      const usage = usages.get(key) ?? { key, count: 0, midSentence: 0, capitalised: 0 };
      if (usage.count++ === 0) usages.set(key, usage);
      if (i > 0 && /[a-z,]$/.test(all[i - 1])) {
        usage.midSentence++;
        if (/^\p{Lu}/u.test(word)) usage.capitalised++;
      }
      run.push(usage);
    });
  }
  return run;
}

function capitalsBucket({ midSentence, capitalised }: Usage): number {
  return midSentence ? 1 + [0.01, 0.1, 0.5, 0.95].filter((share) => capitalised > share * midSentence).length : 0;
}

export const clustersStep: Step = {
  data: 'The words of the training splits of LitBank (whole books), TNE, GUM and EWT',
  train(corpora) {
    const run = readUsage(corpora);
    const words = [...new Set(run)].filter((usage) => usage.count >= LEAST_COUNT).sort((a, b) => b.count - a.count);
    const ranks = new Map(words.map((usage, rank) => [usage, rank]));
    const ranked = Int32Array.from(run, (usage) => ranks.get(usage) ?? -1);
    const contexts = words.map((): Contexts => new Map());
    ranked.forEach((rank, i) => {
      if (rank < 0) return;
      [ranked[i - 1], ranked[i + 1]].forEach((neighbour, side) => {
        const context = 2 * (neighbour >= 0 && neighbour < CONTEXT_WORDS ? neighbour : CONTEXT_WORDS) + side;
        contexts[rank].set(context, (contexts[rank].get(context) ?? 0) + 1);
      });
    });
    const [coarse, fine] = [64, 384].map((size) => exchangeClusters(contexts, 2 * CONTEXT_WORDS + 2, size));
    const { index, values } = indexWords(new Map(words.map((usage, rank) => [usage.key, rank])));
    const model: ClusterModel = {
      words: index,
      coarse: Uint16Array.from(values, (rank) => coarse[rank]),
      fine: Uint16Array.from(values, (rank) => fine[rank]),
      capitals: Uint8Array.from(values, (rank) => capitalsBucket(words[rank])),
    };
    return { model, scores: { tokens: run.length, words: words.length } };
  },
};
