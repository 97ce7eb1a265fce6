import { type Passage, SEMANTIC_CLASSES } from '../../classes/types';
import { countsOf } from '../../language/agreement-marks';
import type { Lexicons } from '../../language/lexicons';
import { ENTITY_CLASSES } from '../../language/named-entities';
import { isCode } from '../../language/tokens';
import { dependentOf, governorOf } from '../../language/tree';
import type { Role, Token } from '../../language/types';
import { isExpletive } from '../expletive';
import { bucket } from './buckets';
import type { Facts } from './facts';
import { SORTS } from './sorts';
import { SPEECH_ROLES } from './speech';

const ROLES: Role[] = ['subject', 'existential', 'agent', 'object', 'indirect', 'oblique', 'possessor', 'predicate', 'appositive', 'vocative', 'complement', 'modifier'];
const FORMS = ['personal', 'possessive', 'reflexive', 'reciprocal', 'demonstrative'];
const DETERMINERS = [/^an?$/, /^the$/, /^(?:this|these)$/, /^(?:that|those)$/, /^(?:no|any|every|each|neither)$/, /^(?:some|another|other|such)$/, /^(?:all|both)$/];
const CLAUSES = ['root', 'conj', 'advcl', 'ccomp', 'xcomp', 'acl', 'acl:relcl', 'parataxis', 'nsubj', 'obj', 'obl', 'nmod'];
const TAGS = ['VBD', 'VBZ', 'VBP', 'VB', 'VBG', 'VBN', 'JJ', 'NN', 'NNS', 'NNP', 'CD', 'DT'];
const SHARES = [0.03, 0.1, 0.3, 0.6, 0.85, 0.97];
const CLUSTERS = 387;

/** A value, and how many values there can be. */
type Category = [value: number, size: number];

function among<T>(list: readonly T[], value: T | undefined): Category {
  return [list.indexOf(value as T) + 1, list.length + 1];
}

function graded(value: number, limits: number[]): Category {
  return [bucket(value, limits), limits.length + 1];
}

function flag(value: unknown): Category {
  return [value ? 1 : 0, 2];
}

/** The mention's own evidence, as rows of the network's tables. None of it tells "he" from "she". */
export function mentionFeatures(facts: Facts, passage: Passage, { vocabulary, genders }: Lexicons): number[] {
  const { mention, sentence, isPronoun } = facts;
  const { head, tokens, name, classes } = mention;
  const cluster = (token: Token | undefined): Category => {
    if (!token) return [0, CLUSTERS];
    return [token.tag.startsWith('PRP') ? 1 : 2 + vocabulary.wordOf(token).fine, CLUSTERS];
  };
  const governor = governorOf(head, sentence);
  const { masculine = 0, feminine = 0, neuter = 0, plural = 0 } = (isPronoun ? undefined : countsOf(mention, name, genders)) ?? {};
  const share = (count: number): Category => graded(count / (masculine + feminine + neuter + plural + 1), SHARES);
  const afterHead = head.dependents.find((token) => token.index > head.index && tokens.includes(token));
  const categories: Category[] = [
    [facts.sort, SORTS.length],
    among(FORMS, mention.pronoun?.form),
    [DETERMINERS.findIndex((determiner) => determiner.test(tokens[0].lower)) + 1, DETERMINERS.length + 1],
    among(['PRP$', 'NNP', 'NN'], dependentOf(head, 'nmod:poss')?.tag),
    among(['nmod', 'acl', 'acl:relcl', 'flat', 'conj'], afterHead?.relation),
    among(ROLES, mention.role),
    among(['singular', 'plural'], mention.number),
    [Math.abs(facts.masculinity), 3],
    among(ENTITY_CLASSES, mention.entity),
    among(SEMANTIC_CLASSES, isPronoun ? undefined : mention.firstClass),
    graded(isPronoun ? 0 : classes.PER, SHARES),
    graded(isPronoun ? 0 : classes.OTHER, SHARES),
    share(masculine + feminine), share(neuter), share(plural),
    among(SPEECH_ROLES, facts.role),
    flag(facts.speaker >= 0),
    graded(tokens.length, [2, 3, 4, 6, 10]),
    graded(mention.parent < 0 ? 0 : passage.mentions[mention.parent].parent + 2, [1, 2]),
    graded(facts.salience, [150, 200, 250, 300]),
    graded(tokens[0].index, [1, 2, 4, 8, 16]),
    graded(sentence.length, [4, 8, 16, 32]),
    flag(mention.sentence === 0 && passage.opensParagraph),
    flag(passage.kind === 'heading' || (passage.sentences.length === 1 && /\w$/.test(sentence[sentence.length - 1].word))),
    flag(name?.title),
    graded(name?.words.length ?? 0, [1, 2, 3]),
    flag(isExpletive(mention, sentence)),
    flag(head.relation === 'conj'),
    among(TAGS, head.tag),
    among(TAGS, governor?.tag),
    among(CLAUSES, governor?.relation),
    [isPronoun || isCode(head) ? 0 : vocabulary.wordOf(head).topic, 45],
    cluster(isPronoun ? undefined : head),
    cluster(governor),
    cluster(sentence[tokens[0].index - 1]),
    cluster(sentence[tokens[0].index + tokens.length]),
  ];
  let offset = 0;
  return categories.map(([value, size]) => (offset += size) - size + value);
}
