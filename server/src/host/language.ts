import { once } from '../base/once';
import { GenderCounts } from '../language/gender-counts';
import { Language } from '../language/language';
import { Lemmatiser } from '../language/lemmas';
import type { Lexicons } from '../language/lexicons';
import { decider } from '../language/linear';
import { syntaxAnalyser } from '../language/syntax';
import { Vocabulary } from '../language/vocabulary';
import { WordNet } from '../language/wordnet';
import { readModel } from './model-files';

export const loadWordNet = once(() => new WordNet(readModel('wordnet')));

export const loadLexicons = once((): Lexicons => {
  const wordNet = loadWordNet();
  const genders = new GenderCounts(readModel('genders'));
  return { wordNet, genders, vocabulary: new Vocabulary(readModel('clusters'), wordNet, genders), nicknames: readModel('nicknames') };
});

export const loadSyntax = once(() => syntaxAnalyser(
  { tagger: readModel('tagger'), parser: readModel('parser'), labeller: readModel('labeller') },
  loadLexicons().vocabulary,
  new Lemmatiser(readModel('lemmas'), loadWordNet()),
));

export const loadLanguage = once(() => new Language(loadLexicons(), loadSyntax(), decider(readModel('entities'))));
