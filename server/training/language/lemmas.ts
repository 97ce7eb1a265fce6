import { loadWordNet } from '../../src/host/language';
import { type IrregularLemmas, isInflected, Lemmatiser, regularLemma } from '../../src/language/lemmas';
import type { Step } from '../step';
import { tokenAccuracy } from './tagger';
import { readTrees } from './trees';

export const lemmasStep: Step = {
  data: 'The training splits of GUM and EWT',
  train(corpora) {
    const seen = new Map<string, string[]>();
    for (const { word, tag, lemma } of readTrees(corpora, 'train').flat().filter((token) => isInflected(token.tag) && token.lemma !== '_')) {
      const key = `${word.toLowerCase()} ${tag}`;
      if (!seen.get(key)?.push(lemma.toLowerCase())) seen.set(key, [lemma.toLowerCase()]);
    }
    const model: IrregularLemmas = new Map();
    for (const [key, lemmas] of seen) {
      // In a sorted list, a majority holds the middle.
      const usual = lemmas.sort()[lemmas.length >> 1];
      const [lower, tag] = key.split(' ');
      if (usual !== regularLemma(lower, tag, loadWordNet())) model.set(key, usual);
    }
    const lemmatiser = new Lemmatiser(model, loadWordNet());
    const inflected = readTrees(corpora, 'dev').map((tree) => tree.filter(({ tag }) => isInflected(tag)));
    const accuracy = tokenAccuracy(inflected, () => ({ word, tag, lemma }) => (
      lemmatiser.lemmaOf(word.toLowerCase(), tag) === lemma.toLowerCase()
    ));
    return { model, scores: { irregular: model.size, accuracy } };
  },
};
