import { hashText } from '../../base/hash';
import { memoised } from '../../base/memo';
import { hypernymLevels } from '../../classes/hypernyms';
import type { ClassifiedMention, Passage } from '../../classes/types';
import type { Lexicons } from '../../language/lexicons';
import { governorOf } from '../../language/tree';
import type { Sentence } from '../../language/types';
import { salienceFactors, salienceWeight } from '../salience';
import { mentionFeatures } from './mention-features';
import { type Masculinity, masculinityOf } from './natural-gender';
import { sortOf } from './sorts';
import { type Speech, speechIn } from './speech';

const MOST_SENSES = 3;
/** A few neighbourhoods' worth. A whole book's facts would take more memory than working them out again takes time. */
const MOST_PASSAGES = 500;

/** What the ranker knows of one mention, worked out once for all the pairs that it is in. */
export interface Facts extends Speech {
  mention: ClassifiedMention;
  sentence: Sentence;
  sort: number;
  isPronoun: boolean;
  /** Equal for mentions with the same name, head noun or pronoun. */
  key: number;
  /** The same for the last word of a name alone, so that "Ann Lee" meets "Mrs. Lee" and "the park" meets "Hyde Park". */
  lastWord: number;
  firstWord: number;
  /** Its adjectives, nouns and numbers, other than the head. */
  modifiers: string[];
  /** The lemma of the word that it depends on. */
  governor: number;
  masculinity: Masculinity;
  salience: number;
  /** The head's first senses in WordNet, and all that lies above them. */
  senses: number[];
  hypernyms: ReadonlySet<number>;
  features: number[];
}

function keyOf({ pronoun, name, kind, head, text }: ClassifiedMention): string {
  if (pronoun) return `pronoun ${pronoun.family}`;
  if (name) return `name ${name.title ?? ''} ${name.words.join(' ')}`;
  return kind === 'coordination' ? text.toLowerCase() : head.lower;
}

const NO_SYNSETS: ReadonlySet<number> = new Set();

export class FactFinder {
  private known = new WeakMap<Passage, Facts[]>();
  private found = 0;
  /** Bounded by the size of WordNet. */
  private readonly ancestorsOf = memoised((synset: number) => new Set(hypernymLevels([synset], this.lexicons.wordNet).slice(1).flat()));

  constructor(private readonly lexicons: Lexicons) {}

  factsOf(passage: Passage): Facts[] {
    let facts = this.known.get(passage);
    if (facts) return facts;
    if (++this.found % MOST_PASSAGES === 0) this.known = new WeakMap();
    this.known.set(passage, facts = speechIn(passage).map((speech, index) => this.find(passage, index, speech)));
    return facts;
  }

  private find(passage: Passage, index: number, { role, speaker, addressee }: Speech): Facts {
    const { wordNet, genders } = this.lexicons;
    const mention = passage.mentions[index];
    const { name, head, kind, tokens } = mention;
    const sentence = passage.sentences[mention.sentence];
    const key = keyOf(mention);
    const noun = kind === 'nominal' || (name && mention.entity !== 'person') ? name?.words.at(-1) ?? head.lemma : undefined;
    const senses = noun ? [...wordNet.senses(noun).subarray(0, MOST_SENSES)] : [];
    const facts: Facts = {
      role, speaker, addressee, mention, sentence, senses,
      sort: sortOf(mention),
      isPronoun: kind === 'pronoun',
      key: hashText(key) >> 1,
      lastWord: hashText(name?.words.at(-1) ?? (kind === 'nominal' ? head.lemma : key)) >> 1,
      firstWord: hashText(name?.words[0] ?? key) >> 1,
      modifiers: tokens.filter((token) => token !== head && /^(?:JJ|NN|CD)/.test(token.tag)).map((token) => token.lemma),
      governor: hashText(governorOf(head, sentence)?.lemma ?? '') >> 1,
      masculinity: masculinityOf(mention, name && genders.ofFirstName(name.words[0])),
      salience: salienceWeight(salienceFactors(mention, sentence)),
      hypernyms: senses.length ? this.ancestorsOf(senses[0]) : NO_SYNSETS,
      features: [],
    };
    facts.features = mentionFeatures(facts, passage, this.lexicons);
    return facts;
  }
}
