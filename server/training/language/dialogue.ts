import { SPEECH_VERBS } from '../../src/language/speech-verbs';
import type { Tree } from './trees';

const DIALOGUE_LINES = 1500;
const PERSON_NOUN = /^(man|woman|boy|girl|mother|father|wife|husband|sister|brother|friend|doctor|lady|officer|child|son|daughter)$/;

function word(text: string, tag: string, relation: string): Tree {
  return [{ word: text, lemma: text, tag, head: -1, relation }];
}

/** The subjects that could be speakers, each as a tree of its own. */
function speakersIn(tree: Tree): Tree[] {
  return tree.flatMap((token, at) => {
    const own = tree.flatMap((other, i) => i === at || other.head === at ? [i] : []);
    const speaks = token.tag === 'NNP' || /^(he|she|I)$/.test(token.word) || PERSON_NOUN.test(token.word);
    const simple = own.every((i, n) => i === own[0] + n && (i === at || !tree.some(({ head }) => head === i)));
    if (token.relation !== 'nsubj' || !speaks || !simple || own[0] === 0) return [];
    return [own.map((i) => ({ ...tree[i], head: i === at ? -1 : at - own[0] }))];
  });
}

/** Joins trees into one, in which the root of each depends on the root of `main`. */
function joinUnder(main: Tree, parts: Tree[]): Tree {
  const root = parts.slice(0, parts.indexOf(main)).flat().length + main.findIndex(({ head }) => head < 0);
  const joined: Tree = [];
  for (const part of parts) {
    const offset = joined.length;
    const outside = part === main ? -1 : root;
    joined.push(...part.map((token) => ({ ...token, head: token.head < 0 ? outside : token.head + offset })));
  }
  return joined;
}

function quoted(speech: Tree, relation: string, lastMark: Tree): Tree {
  const words = speech.slice(0, -1).map((token) => token.head < 0 ? { ...token, relation } : token);
  return joinUnder(words, [word('"', '``', 'punct'), words, lastMark, word('"', '\'\'', 'punct')]);
}

/**
 * The treebanks hold no fiction, so they hardly know `"Come in, Ann," said the doctor.`
 * This makes such lines from their own sentences, subjects and verbs.
 */
export function dialogueFrom(trees: Tree[], random: () => number): Tree[] {
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  const sometimes = (chance: number, parts: Tree[]): Tree[] => random() < chance ? parts : [];
  const speakers = trees.flatMap(speakersIn);
  const names = speakers.filter((speaker) => speaker.length < 3 && speaker.every(({ tag }) => tag === 'NNP'));
  const verbs = [...new Set(trees.flat().filter(({ lemma, tag }) => tag === 'VBD' && SPEECH_VERBS.has(lemma)).map((verb) => verb.word.toLowerCase()))];
  const utterances = trees.filter((tree) => tree.length > 1 && tree.length < 13 && tree.every((token) => token.word !== '"')
    && /^[.?!]$/.test(tree[tree.length - 1].word) && tree.every(({ head }) => head < tree.length - 1));
  const comma = (): Tree => word(',', ',', 'punct');
  const stop = (): Tree => word('.', '.', 'punct');

  function speech(): Tree {
    const utterance = pick(utterances);
    const words = utterance.slice(0, -1);
    const name = pick(names).map((token) => token.head < 0 ? { ...token, relation: 'vocative' } : token);
    const mark = utterance[words.length].word;
    const addressed = joinUnder(words, [words, ...sometimes(0.3, [joinUnder(name, [comma(), name])])]);
    return [...addressed, ...mark === '.' ? comma() : word(mark, '.', 'punct')];
  }

  return Array.from({ length: DIALOGUE_LINES }, () => {
    const verb = word(random() < 0.4 ? 'said' : pick(verbs), 'VBD', 'root');
    const first = speech();
    const attribution = random() < 0.7 ? [verb, pick(speakers)] : [pick(speakers), verb];
    const [rest = stop()] = sometimes(0.3, [quoted(speech(), 'parataxis', stop())]);
    return joinUnder(verb, [quoted(first, 'ccomp', first.slice(-1)), ...attribution, ...rest.length > 1 ? [comma()] : [], rest]);
  });
}
