import { append, best } from '../base/collections';
import { words } from '../base/words';
import type { ClassifiedMention } from '../classes/types';
import { PARTICLES } from '../language/names';
import { dependentOf } from '../language/tree';
import type { Name } from '../language/types';
import type { Declared } from './declarations';
import { EXCLUSIVE_TITLES, GENERATIONS, GIVEN_NAME_TITLES, INSEPARABLE_TITLES, MARRIED_TITLES, WOMENS_TITLES } from './name-words';
import type { Pause } from './pause';

/** One way of writing a name, with what all its mentions say about it. */
export interface NameForm {
  title: string | undefined;
  /** Without the generation, and with each particle joined to its surname. */
  words: string[];
  generation: string | undefined;
  /** How many other forms appear before it first does. */
  order: number;
  count: number;
  /** How many of the mentions look like a person's, and how many more are masculine than feminine. */
  personal: number;
  masculinity: number;
  /** How many stand where a person would, and were not taken for a place or an organization. */
  acting: number;
  /** Whom it names. Only a bare word, such as "Smith", can have several bearers; each of its mentions then picks one. */
  bearers: Bearer[];
}

/** Someone or something that has a name. */
export interface Bearer {
  person: boolean;
  /** The fullest first. */
  forms: NameForm[];
  /** What the writer calls them, if that is how they are known. */
  declared?: Declared;
}

/** Taggers take many surnames for places, and few places for people. */
const PERSONAL_SHARE = 1 / 3;

/** A given name is one person's habit when it stands alone this many times as often as in longer names. */
const HABIT = 5;

const PERSONAL_ROLES = words('subject object indirect possessor vocative');
/** "With May" is someone, and "in May" is not. */
const PERSONAL_PREPOSITIONS = words('about at beside for to toward towards with without');

const NO_MENTIONS = { count: 0, personal: 0, masculinity: 0, acting: 0 };

/** The names of a text, and which of them belong to one bearer. When in doubt, it keeps people apart. */
export class Names {
  private readonly forms = new Map<string, NameForm>();
  private readonly peopleByWord = new Map<string, Bearer[]>();

  add(name: Name, mention: ClassifiedMention): NameForm {
    const key = keyOf(name);
    const form = this.forms.get(key) ?? formOf(name, this.forms.size);
    this.forms.set(key, form);
    form.count++;
    form.personal += name.title || mention.entity === 'person' ? 1 : mention.classes.PER;
    form.masculinity += Number(mention.gender === 'masculine') - Number(mention.gender === 'feminine');
    form.acting += Number(!mention.entity && standsLikePerson(mention));
    return form;
  }

  /** Absent if the text does not have the name. Call it after `identify`. */
  bearersOf(name: Name): Bearer[] | undefined {
    return this.forms.get(keyOf(name))?.bearers;
  }

  /** Gives every form its bearers, from the fullest names down to bare words. Call it once, after the last `add`. */
  async identify(pause: Pause): Promise<void> {
    const full: NameForm[] = [];
    const titled: NameForm[] = [];
    const bare: NameForm[] = [];
    const fullNames = [...this.forms.values()].filter((form) => form.words.length > 1 && looksPersonal(form));
    const givenNames = new Set(fullNames.map(({ words }) => words[0]));
    for (const form of this.forms.values()) {
      // "Mark" and "Hope" read as things, unless the text has a Mark Lee or a Hope Carter.
      const isGivenName = form.words.length === 1 && form.acting > form.count / 2 && givenNames.has(form.words[0]);
      if (!looksPersonal(form) && !isGivenName) form.bearers = [{ person: false, forms: [form] }];
      else (form.words.length > 1 ? full : form.title ? titled : bare).push(form);
    }

    full.sort((a, b) => b.words.length - a.words.length || Number(!a.title) - Number(!b.title));
    for (const form of full) {
      await pause();
      this.assign(form, only(this.peopleCalled(form).filter((person) => fitsFullName(form, person))));
    }

    const claims = new Map<Bearer, NameForm[]>();
    const candidates = new Map<NameForm, Bearer[]>();
    for (const form of titled) {
      await pause();
      const people = this.byHabit(form, bearersOfTitledWord(form, this.peopleCalled(form)));
      candidates.set(form, people);
      for (const person of people) if (!hasTitle(person, form.title)) append(claims, person, form);
    }
    for (const [form, people] of candidates) {
      const person = only(people);
      // "Jane Bennet" could be "Mrs. Bennet" or "Miss Bennet", so where both occur she is neither.
      const certain = person && (hasTitle(person, form.title) || (claims.get(person)?.length === 1 && !this.isDaughter(person, form)));
      this.assign(form, certain ? person : undefined);
    }

    for (const form of bare) {
      await pause();
      form.bearers = this.byHabit(form, bearersOfBareWord(form, this.peopleCalled(form)));
      if (form.bearers.length === 0) this.assign(form, undefined);
    }
  }

  /**
   * A character who is always "Jane" must not lose her given name to a Jane Smith who is mentioned in passing.
   * She is the Jane of a family in the text, else the one who was introduced before that habit began, else nobody known.
   */
  private byHabit(form: NameForm, people: Bearer[]): Bearer[] {
    const [word] = form.words;
    const namesakes = people.filter((person) => person.forms[0].words.length > 1 && person.forms[0].words[0] === word);
    const otherwise = people.flatMap((person) => person.forms).filter((known) => known.words.includes(word));
    if (namesakes.length === 0 || form.count <= HABIT * otherwise.reduce((sum, known) => sum + known.count, 0)) return people;
    const inFamily = namesakes.filter((person) => this.peopleCalled(person.forms[0]).length > 1);
    const likely = inFamily.length > 0 ? inFamily : namesakes.filter((person) => person.forms.some((known) => known.order < form.order));
    return likely.length > 0 ? [best(likely, timesNamed)] : [];
  }

  /** One who goes by her given name is not the "Mrs. Bennet" of the same text. */
  private isDaughter(person: Bearer, form: NameForm): boolean {
    return MARRIED_TITLES.has(form.title ?? '') && this.forms.has(keyOf({ title: undefined, words: [person.forms[0].words[0]] }));
  }

  private peopleCalled(form: NameForm): Bearer[] {
    return this.peopleByWord.get(form.words[form.words.length - 1]) ?? [];
  }

  /** Adds a form to a known person, or to a new one. */
  private assign(form: NameForm, known: Bearer | undefined): void {
    const person = known ?? { person: true, forms: [] };
    person.forms.push(form);
    form.bearers = [person];
    if (!known) for (const word of new Set(form.words)) append(this.peopleByWord, word, person);
  }
}

/** A name that several people bear means one whom its context singles out, else the one who was named last. */
export function chooseNamesake(
  bearers: Bearer[], isSingledOut: (bearer: Bearer) => boolean, lastNamed: ReadonlyMap<Bearer, number>,
): Bearer {
  return best(bearers, (bearer) => (isSingledOut(bearer) ? Infinity : lastNamed.get(bearer) ?? -1));
}

/** Whether an engine may say of two bearers that they are one: "the UN" and "the United Nations", "Ford" and "Ford Motors". */
export function mayBeAliases(a: Bearer, b: Bearer): boolean {
  return a.person || b.person ? isShortFor(a, b) || isShortFor(b, a) : !areSiblings(a.forms[0].words, b.forms[0].words);
}

/** Which of two aliases stands for both. Were it "Ford" the firm or "Chapter", two people or two chapters could meet in it. */
export function moreSpecific(a: Bearer, b: Bearer): Bearer {
  return best([a, b], ({ person, forms }) => (person ? Infinity : forms[0].words.length));
}

/** "Chapter 1" and "Chapter 2", "Oxford Street" and "Baker Street": they share a word, and each has one of its own. */
function areSiblings(a: string[], b: string[]): boolean {
  return a.some((word) => b.includes(word)) && a.some((word) => !b.includes(word)) && b.some((word) => !a.includes(word));
}

/** "Ford" for "Ford Motors", and "Christmas" for "Joe Christmas" where that word alone was not taken for a person's. */
function isShortFor(one: Bearer, other: Bearer): boolean {
  const [[short], [full]] = [one.forms, other.forms];
  if (!short || !full || short.title || (one.person && other.person)) return false;
  return short.words.every((word) => full.words.includes(word));
}

function standsLikePerson({ role, head }: ClassifiedMention): boolean {
  return PERSONAL_ROLES.has(role) || PERSONAL_PREPOSITIONS.has(dependentOf(head, 'case')?.lower ?? '');
}

function looksPersonal({ personal, count }: NameForm): boolean {
  return personal >= PERSONAL_SHARE * count;
}

function keyOf(name: Pick<Name, 'title' | 'words'>): string {
  return `${name.title ?? ''}|${name.words.join(' ')}`;
}

function formOf(name: Name, order: number): NameForm {
  const parts = name.words.map(withoutStops);
  const generation = parts.length > 2 && GENERATIONS.has(parts[parts.length - 1]) ? parts.pop() : undefined;
  const words: string[] = [];
  parts.forEach((part, index) => words.push(PARTICLES.has(parts[index - 1]) ? `${words.pop()} ${part}` : part));
  return { title: name.title && withoutStops(name.title), words, generation, order, ...NO_MENTIONS, bearers: [] };
}

function withoutStops(word: string): string {
  return word.replaceAll('.', '');
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function hasTitle(person: Bearer, title: string | undefined): boolean {
  return person.forms.some((form) => form.title === title);
}

function hasTitleAmong(person: Bearer, titles: ReadonlySet<string>): boolean {
  return person.forms.some((form) => titles.has(form.title ?? ''));
}

function agrees(form: NameForm, person: Bearer): boolean {
  const otherTitle = EXCLUSIVE_TITLES.has(form.title ?? '') && hasTitleAmong(person, EXCLUSIVE_TITLES) && !hasTitle(person, form.title);
  return !otherTitle && person.forms.every((known) => known.masculinity * form.masculinity >= 0);
}

/** "John Kennedy" and "J. F. Kennedy" fit "John Fitzgerald Kennedy": their words, or initials, come in its order. */
function fitsFullName(form: NameForm, person: Bearer): boolean {
  const [fullest] = person.forms;
  let matched = 0;
  for (const word of fullest.words) {
    const wanted = form.words[matched];
    if (wanted === word || wanted === word[0] || wanted?.[0] === word) matched++;
  }
  return matched === form.words.length && form.generation === fullest.generation && agrees(form, person);
}

/** The people with full names whom "Mr. Darcy" or "Sir William" could mean. */
function bearersOfTitledWord(form: NameForm, namesakes: Bearer[]): Bearer[] {
  const people = namesakes.filter((person) => agrees(form, person));
  const byGivenName = people.filter((person) => person.forms[0].words[0] === form.words[0]);
  const alreadyTitled = byGivenName.filter((person) => hasTitle(person, form.title));
  if (alreadyTitled.length > 0) return alreadyTitled;
  const bySurname = people.filter((person) => person.forms[0].words.at(-1) === form.words[0]);
  return GIVEN_NAME_TITLES.has(form.title ?? '') ? [...new Set([...bySurname, ...byGivenName])] : bySurname;
}

/** The people whom "Darcy" or "Elizabeth" could mean. One who goes by that word with a title comes before the others. */
function bearersOfBareWord(form: NameForm, namesakes: Bearer[]): Bearer[] {
  const [word] = form.words;
  const people = namesakes.filter((person) => {
    const { words } = person.forms[0];
    if (words.length > 1 && words[0] === word) {
      // Only a title can show that the same given name is of another gender.
      return !hasTitleAmong(person, INSEPARABLE_TITLES) && (person.forms.every(({ title }) => !title) || agrees(form, person));
    }
    return words.at(-1) === word && !hasTitleAmong(person, WOMENS_TITLES);
  });
  if (people.length === 0) return namesakes.filter((person) => isTitledGivenName(form, person));
  const familiar = people.filter((person) => person.forms.some((known) => known.words.length === 1 && known.words[0] === word));
  return familiar.length > 0 ? familiar : people;
}

function timesNamed(person: Bearer): number {
  return person.forms.reduce((sum, form) => sum + form.count, 0);
}

/** "Miss Emma" is "Emma", since that is a woman's given name. */
function isTitledGivenName(bare: NameForm, person: Bearer): boolean {
  const [{ title = '', words }] = person.forms;
  return words.length === 1 && bare.masculinity < 0 && GIVEN_NAME_TITLES.has(title) && !INSEPARABLE_TITLES.has(title);
}
