import { labelArcs } from './labeller';
import type { Lemmatiser } from './lemmas';
import { type Decide, decider, type LinearModel } from './linear';
import { findHeads, Padded } from './parser';
import { ownsNextNoun, sureNames } from './tag-rules';
import { retagAround, tagWords } from './tagger';
import { repairTree } from './tree-repairs';
import type { Sentence } from './types';
import type { Vocabulary } from './vocabulary';

interface SyntaxModels {
  tagger: LinearModel;
  parser: LinearModel;
  labeller: LinearModel;
}

/** Fills in each token's tag, lemma and place in the dependency tree. */
export function syntaxAnalyser(models: SyntaxModels, vocabulary: Vocabulary, lemmatiser: Lemmatiser): (sentence: Sentence) => void {
  const chooseTag = decider(models.tagger);
  const chooseLabel = decider(models.labeller);
  const properNoun = models.tagger.classes.indexOf('NNP');
  const possessive = models.tagger.classes.indexOf('PRP$');
  return (sentence) => {
    const known = sentence.map((token) => vocabulary.wordOf(token));
    const isName = sureNames(sentence, lemmatiser);
    const decide: Decide = (features, i) => isName[i] ? properNoun : chooseTag(features, i);
    const tags = tagWords(known, decide);
    // Once it is known which "her" is meant, the sentence is read as it would be about a man, so that gender changes no tree.
    const hers = [...sentence.keys()].filter((i) => sentence[i].lower === 'her');
    const isPossessive = (i: number): boolean => tags[i] === possessive
      || ownsNextNoun(sentence, i, models.tagger.classes[tags[i + 1]], lemmatiser);
    for (const i of hers) known[i] = vocabulary.lookUp(sentence[i].word[0] + (isPossessive(i) ? 'is' : 'im'));
    for (const i of hers) retagAround(i, known, tags, decide);
    const padded = new Padded(known, tags);
    const heads = findHeads(models.parser, padded);
    const relations = labelArcs(padded, heads, chooseLabel).map((label) => models.labeller.classes[label]);
    sentence.forEach((token, i) => {
      token.index = i;
      token.tag = models.tagger.classes[tags[i]];
      token.lemma = lemmatiser.lemmaOf(token.lower, token.tag);
      token.head = heads[i];
      token.relation = heads[i] < 0 ? 'root' : relations[i];
    });
    repairTree(sentence, known);
    for (const token of sentence) if (token.head >= 0) sentence[token.head].dependents.push(token);
  };
}
