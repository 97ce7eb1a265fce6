export const PRONOUN_FORMS = ['subject', 'object', 'determiner', 'possessive', 'reflexive'] as const;

export type PronounForm = typeof PRONOUN_FORMS[number];

/** "She", "her", "her", "hers", "herself". The subject form stands for the set, as a pronoun's `family` does. */
export type PronounSet = Record<PronounForm, string>;

function setOf([subject, object, determiner, possessive, reflexive]: string[]): PronounSet {
  return { subject, object, determiner, possessive, reflexive };
}

function setsOf(...written: string[]): PronounSet[] {
  return written.map((forms) => setOf(forms.split('/')));
}

/** The sets that the models were trained on. Of all sets, only "they" takes plural verbs. */
export const COMMON_SETS = setsOf(
  'she/her/her/hers/herself', 'he/him/his/his/himself', 'they/them/their/theirs/themselves', 'it/it/its/its/itself',
);

/** These can be declared by their first two forms. Files rely on that, so none may change. */
export const KNOWN_SETS = [...COMMON_SETS, ...setsOf(
  'xe/xem/xyr/xyrs/xemself', 'ze/hir/hir/hirs/hirself', 'ze/zir/zir/zirs/zirself', 'ey/em/eir/eirs/emself', 'fae/faer/faer/faers/faerself',
)];

export const PRONOUNS_HINT = 'Write she/her, he/him, they/them, several as in she/they, or all five forms as in xe/xem/xyr/xyrs/xemself';

/** The sets in "she/her", "she/they" or "ne/nem/nir/nirs/nemself", the preferred one first. There are none if it is not understood. */
export function parsePronouns(written: string): PronounSet[] {
  const parts = written.normalize().toLowerCase().split('/').map((part) => part.trim());
  const sets: PronounSet[] = [];
  for (const [index, part] of parts.entries()) {
    if (sets.some((set) => Object.values(set).includes(part))) continue;
    const fitting = KNOWN_SETS.filter(({ subject }) => subject === part);
    if (fitting.length === 0) return parts.length === PRONOUN_FORMS.length && parts.every(isWord) ? [setOf(parts)] : [];
    sets.push(fitting.find(({ object }) => object === parts[index + 1]) ?? fitting[0]);
  }
  return sets;
}

/** The shortest way to declare a set. */
export function writePronouns(set: PronounSet): string {
  const forms = PRONOUN_FORMS.map((form) => set[form]);
  const short = set.subject === 'it' ? 'it/its' : forms.slice(0, 2).join('/');
  const [known] = parsePronouns(short);
  return PRONOUN_FORMS.every((form) => known?.[form] === set[form]) ? short : forms.join('/');
}

function isWord(part: string): boolean {
  return /^\p{L}+$/u.test(part);
}
