// Finds the verbs that agree with a pronoun. Word order and the tree each err, so what only one of them finds is not sure.
import { words } from '../../base/words';
import { dependentOf, governorOf, hasRelation } from '../../language/tree';
import type { Sentence, Token } from '../../language/types';
import type { Judged } from './pronoun-form';
import { isAdverb, nextWord } from './verb-forms';

const AUXILIARIES = words('is are was were has have does do \'s');
const JOINERS = words('and but or nor yet then ,');
/** These are finite, whatever their tag. */
const FINITE = words('is are was were has does \'s \'re \'ve');
const PLURAL_AUXILIARIES = words('are were have do');
/** No auxiliary takes one of these after it. */
const NEVER_SECOND = words('was were are had');
const NEGATIONS = words('not n\'t');
/** In "it is she who knows", "is" has its subject already. */
const DUMMY_SUBJECTS = words('it this that there');
const SUBJECTS = words('i he she we they');

function isFinite({ tag, lower }: Token): boolean {
  return /^(?:VB[DZP]|MD)$/.test(tag) || (FINITE.has(lower) && tag !== 'POS');
}

/** The first of a clause's verbs, which is the one that agrees. */
function firstVerbOf(predicate: Token): Token {
  const helper = predicate.dependents.find((token) => hasRelation(token, 'aux') || token.relation === 'cop');
  return helper && (helper.index < predicate.index || !isFinite(predicate)) ? helper : predicate;
}

function wordBefore({ index }: Token, sentence: Sentence): Token | undefined {
  return sentence.slice(0, index).findLast((token) => !isAdverb(token) || JOINERS.has(token.lower));
}

/** "Tom and she are", "she and I were": the verb is plural already. */
function isJoined(subject: Token, sentence: Sentence): boolean {
  const [next, partner] = sentence.slice(subject.index + 1);
  if (next?.lower === 'and' && partner && !isFinite(partner)) return true;
  return sentence[subject.index - 1]?.lower === 'and' && subject.relation === 'conj' && PLURAL_AUXILIARIES.has(next?.lower ?? '');
}

function mainVerb(subject: Token, sentence: Sentence): Judged<Token> | undefined {
  const next = nextWord(subject.index, sentence);
  const previous = sentence.slice(Math.max(subject.index - 2, 0), subject.index).findLast(({ lower }) => !NEGATIONS.has(lower));
  const predicate = hasRelation(subject, 'nsubj') ? governorOf(subject, sentence) : undefined;
  const parsed = predicate && firstVerbOf(predicate);
  const adjoins = next?.index === subject.index + 1;
  // In "does she have" and "has she finished", the second verb only looks finite.
  const asks = previous && AUXILIARIES.has(previous.lower) && !DUMMY_SUBJECTS.has(sentence[previous.index - 1]?.lower ?? '');
  const ownVerbFollows = next && (/^(?:VBZ|MD)$/.test(next.tag) || NEVER_SECOND.has(next.lower));
  if (asks && (parsed === previous || !ownVerbFollows)) {
    return { value: previous, sure: parsed === previous || !next || !isFinite(next) };
  }
  // "She walks", where a tagger may have seen a noun.
  if (next && (isFinite(next) || (adjoins && /^(?:NNS?|VB|POS)$/.test(next.tag)))) return { value: next, sure: isFinite(next) || parsed === next };
  // "It is she who knows."
  const who = sentence.slice(subject.index + 1, subject.index + 3).find(({ lower }) => lower === 'who');
  const relative = who && nextWord(who.index, sentence);
  if (relative && isFinite(relative) && (!parsed || parsed.index <= relative.index)) return { value: relative, sure: true };
  if (parsed && isFinite(parsed)) return { value: parsed, sure: parsed === previous || !hasOtherSubject(subject, parsed, sentence) };
  // "Says she."
  if (previous?.tag === 'VBZ' && !AUXILIARIES.has(previous.lower)) return { value: previous, sure: false };
  // "She, however, was late."
  const later = sentence.slice(subject.index + 1).find(isFinite);
  return later && next?.word === ',' ? { value: later, sure: false } : undefined;
}

function hasOtherSubject(subject: Token, verb: Token, sentence: Sentence): boolean {
  return sentence.slice(subject.index + 1, verb.index).some((token) => (
    hasRelation(token, 'nsubj') || token.relation === 'expl' || /^(?:WP|WDT)$/.test(token.tag) || SUBJECTS.has(token.lower)
  ));
}

function isMainClause({ relation }: Token): boolean {
  return /^(?:root|conj|parataxis)$/.test(relation);
}

function hasOtherMainClause(subject: Token, verb: Token, sentence: Sentence): boolean {
  return sentence.slice(subject.index + 1, verb.index).some((token) => hasRelation(token, 'nsubj') && isMainClause(sentence[token.head]));
}

/** The verbs of the clauses that share the subject: "she walks and sings". */
function laterVerbs(subject: Token, main: Token, sentence: Sentence): Judged<Token>[] {
  const predicate = predicateOf(main, sentence);
  const conjuncts = (head: Token): Token[] => head.dependents
    .filter((token) => token.relation === 'conj' && !dependentOf(token, 'nsubj') && !dependentOf(token, 'expl'))
    .flatMap((token) => [token, ...conjuncts(token)]);
  const parsed = new Set(conjuncts(predicate).map(firstVerbOf));
  const isMain = isMainClause(predicate);
  const verbs: Judged<Token>[] = [];
  for (const token of sentence.slice(Math.max(subject.index, main.index) + 1)) {
    const joiner = wordBefore(token, sentence);
    const adjoins = joiner !== undefined && JOINERS.has(joiner.lower);
    // A tagger takes the second of "walks and talks" for a noun, and of "they walk and talk" for an infinitive.
    const inRow = adjoins && joiner.index === (verbs.at(-1)?.value ?? main).index + 1 && !(joiner.word === ',' && AUXILIARIES.has(token.lower));
    const looksAlike = adjoins && predicate === main && (inRow || parsed.has(token))
      && (main.tag === 'VBZ' ? token.tag === 'NNS' : main.tag === 'VBP' && /^(?:VB|NN)$/.test(token.tag));
    if ((!isFinite(token) && !looksAlike) || opensQuestion(token, sentence)) continue;
    const alone = adjoins && token.quotation === subject.quotation && !hasOtherSubject(subject, token, sentence);
    // A comma before "and" mostly leads back to the main clause, past any other subject.
    const resumes = isMain && joiner?.tag === 'CC' && sentence[joiner.index - 1].word === ',' && !hasOtherMainClause(subject, token, sentence);
    const lacksSubject = alone && (inRow || joiner.word !== ',') && !dependentOf(predicateOf(token, sentence), 'nsubj');
    if (!parsed.has(token) && !resumes && !lacksSubject) continue;
    verbs.push({ value: token, sure: alone && joiner.tag === 'CC' && (inRow || (isMain && isFinite(token))) });
  }
  return verbs;
}

/** "She knows, doesn't she?" */
function opensQuestion({ index, lower }: Token, sentence: Sentence): boolean {
  return AUXILIARIES.has(lower) && SUBJECTS.has(nextWord(index, sentence)?.lower ?? '');
}

function predicateOf(verb: Token, sentence: Sentence): Token {
  return verb.relation === 'cop' || hasRelation(verb, 'aux') ? sentence[verb.head] : verb;
}

export function verbsOf(subject: Token, sentence: Sentence): Judged<Token>[] {
  const main = isJoined(subject, sentence) ? undefined : mainVerb(subject, sentence);
  return main ? [main, ...laterVerbs(subject, main.value, sentence)] : [];
}
