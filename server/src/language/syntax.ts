import { words } from '../base/words';
import { CODE_START } from '../text/block';
import { labelArcs } from './labeller';
import type { Lemmatiser } from './lemmas';
import { type Decide, decider, type LinearModel } from './linear';
import { findHeads, Padded } from './parser';
import { retagAround, tagWords } from './tagger';
import { asTitle } from './titles';
import type { Sentence, Token } from './types';
import type { Vocabulary, Word } from './vocabulary';

export interface SyntaxModels {
  tagger: LinearModel;
  parser: LinearModel;
  labeller: LinearModel;
}

/** Inline code reads as a name that no model has seen. */
const CODE_STAND_IN = 'Xqzt';

const TWO_OBJECTS = words(`
  allow ask bid bring buy call cause charge cost deny do feed fetch find get give grant hand hear help leave lend let make offer owe pass pay
  promise read refuse save see sell send serve show spare take teach tell watch wish write`);
const NO_DETERMINER = words(`
  today tonight tomorrow yesterday days hours weeks months years
  anything everything nothing something anyone everyone someone`);

export function isCode(token: Token): boolean {
  return token.word.startsWith(CODE_START);
}

export function wordOf(token: Token, vocabulary: Vocabulary): Word {
  return vocabulary.lookUp(isCode(token) ? CODE_STAND_IN : token.word);
}

/** A title and a capitalised word after it are a name, whatever else they could be: "Miss Hope". */
function isTitleBefore(title: Token, name: Token): boolean {
  return isCapitalised(name) && isCapitalised(title) && asTitle(title.word) !== undefined;
}

function isCapitalised({ word, lower }: Token): boolean {
  return word !== lower && /^\p{Lu}\p{Ll}/u.test(word);
}

/** A title, or a noun without an article, that the parser made the head of the name after it: "*surgeon* Ruth Ellery". */
function describesName(sentence: Sentence, noun: Token, name: Token): boolean {
  if (name.head !== noun.index || name.tag !== 'NNP') return false;
  return isTitleBefore(noun, name) || (noun.tag === 'NN' && name.relation === 'appos'
    && !sentence.some(({ head, relation }) => head === noun.index && (relation === 'det' || relation === 'nmod:poss')));
}

function promoteName(sentence: Sentence, description: number): void {
  const [noun, name] = sentence.slice(description);
  for (const token of sentence) if (token.head === description) token.head = name.index;
  [name.head, name.relation] = [noun.head, noun.relation];
  [noun.head, noun.relation] = [name.index, 'nmod:desc'];
}

/** "Her" before a noun owns it, unless the verb takes two objects ("paid her money") or the noun tells when ("met her yesterday"). */
function ownsNextNoun(sentence: Sentence, her: number, nextTag: string | undefined, lemmatiser: Lemmatiser): boolean {
  const verb = lemmatiser.lemmaOf(sentence[her - 1]?.lower ?? '', 'VBD');
  return (nextTag === 'NN' || nextTag === 'NNS') && !TWO_OBJECTS.has(verb) && !NO_DETERMINER.has(sentence[her + 1].lower);
}

/** Fills in each token's tag, lemma and place in the dependency tree. */
export function syntaxAnalyser(models: SyntaxModels, vocabulary: Vocabulary, lemmatiser: Lemmatiser): (sentence: Sentence) => void {
  const chooseTag = decider(models.tagger);
  const chooseLabel = decider(models.labeller);
  const properNoun = models.tagger.classes.indexOf('NNP');
  const possessive = models.tagger.classes.indexOf('PRP$');
  return (sentence) => {
    const known = sentence.map((token) => wordOf(token, vocabulary));
    const titled = sentence.map((token, i) => i > 0 && isTitleBefore(sentence[i - 1], token));
    const decide: Decide = (features, i) => isCode(sentence[i]) || titled[i] || titled[i + 1] ? properNoun : chooseTag(features, i);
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
    for (let i = 1; i < sentence.length; i++) if (describesName(sentence, sentence[i - 1], sentence[i])) promoteName(sentence, i - 1);
    for (const token of sentence) if (token.head >= 0) sentence[token.head].dependents.push(token);
  };
}
