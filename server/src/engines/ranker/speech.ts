import { words } from '../../base/words';
import type { ClassifiedMention, Passage } from '../../classes/types';
import { SPEECH_VERBS } from '../../language/speech-verbs';
import { dependentOf, governorOf } from '../../language/tree';
import { standsAsLabel } from '../../language/turns';
import type { Sentence } from '../../language/types';

/** What a mention does in a dialogue. An actor is the first subject of the narration beside a quotation. */
export const SPEECH_ROLES = ['narration', 'beside', 'actor', 'speaker', 'quoted', 'addressee'] as const;

export type SpeechRole = typeof SPEECH_ROLES[number];

export interface Speech {
  role: SpeechRole;
  /** For a quoted mention, the indices in its passage of who says it and to whom; -1 where the passage does not tell. */
  speaker: number;
  addressee: number;
}

const PAUSE = /^(?:[,;:—"']|[.!?]+)$/;
const BEFORE_ADDRESS = words('oh o ah well yes no now dear hey hello hi thanks');
const VERBS_WITH_HEARER = words('tell ask warn urge answer');
const ENDEARMENTS = words('dear love darling');

function mayBePerson({ classes, entity, pronoun }: ClassifiedMention): boolean {
  return pronoun ? pronoun.form === 'personal' && pronoun.family !== 'it' : classes.PER > 0.25 || entity === 'person';
}

/** `"...," said Ann`, `Ann said, "..."`, and a transcript's `Ann: ...`. */
function isSpeaker(mention: ClassifiedMention, sentence: Sentence, hasQuotation: boolean): boolean {
  const { tokens, head, role, parent } = mention;
  const before = tokens[0].index;
  if (head.quotation >= 0 || parent >= 0) return false;
  if (mention.sentence === 0 && mention.kind === 'name' && standsAsLabel(mention, sentence)) return mayBePerson(mention);
  if (!hasQuotation) return false;
  const inverted = before > 1 && sentence[before - 2].quotation >= 0 && sentence[before - 1].quotation < 0 && sentence[before - 1].tag.startsWith('VB');
  return inverted || (role === 'subject' && SPEECH_VERBS.has(governorOf(head, sentence)?.lemma ?? '') && mayBePerson(mention));
}

function isAddressee(mention: ClassifiedMention, sentence: Sentence): boolean {
  const { tokens, head, kind, role } = mention;
  if (kind === 'pronoun' || mention.parent >= 0 || /^(?:an?|the)$/.test(tokens[0].lower)) return false;
  const before = sentence[tokens[0].index - 1]?.lower ?? '.';
  const after = sentence[tokens[0].index + tokens.length]?.lower ?? '.';
  const setOff = (PAUSE.test(before) || BEFORE_ADDRESS.has(before)) && PAUSE.test(after);
  return role === 'vocative' || (head.quotation >= 0 && setOff && (mayBePerson(mention) || ENDEARMENTS.has(head.lower)));
}

/** `"...," Tom told Ann`, `Tom said to Ann, "..."`. */
function isSpokenTo(mention: ClassifiedMention, sentence: Sentence): boolean {
  const { head, role, parent } = mention;
  const verb = governorOf(head, sentence);
  if (!verb || head.quotation >= 0 || parent >= 0 || !SPEECH_VERBS.has(verb.lemma) || !mayBePerson(mention)) return false;
  const isObject = (role === 'object' || role === 'indirect') && dependentOf(verb, 'nsubj') !== undefined && VERBS_WITH_HEARER.has(verb.lemma);
  return (isObject || dependentOf(head, 'case')?.lower === 'to') && sentence.some(({ quotation }) => quotation >= 0);
}

export function speechIn({ mentions, sentences }: Passage): Speech[] {
  const hasQuotation = sentences.some((sentence) => sentence.some((token) => token.quotation >= 0));
  const actor = mentions.find((mention) => mention.head.quotation < 0 && mention.role === 'subject' && mayBePerson(mention));
  const roles = mentions.map((mention): SpeechRole => {
    const sentence = sentences[mention.sentence];
    if (isSpeaker(mention, sentence, hasQuotation)) return 'speaker';
    if (isAddressee(mention, sentence) || isSpokenTo(mention, sentence)) return 'addressee';
    if (mention.head.quotation >= 0) return 'quoted';
    if (!hasQuotation) return 'narration';
    return mention === actor ? 'actor' : 'beside';
  });
  const nearest = (role: SpeechRole, from: number): number => {
    for (let distance = 1; distance < roles.length; distance++) {
      if (roles[from - distance] === role) return from - distance;
      if (roles[from + distance] === role) return from + distance;
    }
    return -1;
  };
  const [hasSpeaker, hasAddressee] = [roles.includes('speaker'), roles.includes('addressee')];
  return roles.map((role, index) => {
    const spoken = mentions[index].head.quotation >= 0 || !hasQuotation;
    return {
      role,
      speaker: spoken && hasSpeaker ? nearest('speaker', index) : -1,
      addressee: spoken && hasAddressee ? nearest('addressee', index) : -1,
    };
  });
}
