import { isPhrase, type Occurrence } from '../../analysis/chain';
import { shorten } from '../../base/display';
import { type Amendment, forgetCharacter, joinNames, replaceCorrections, setNarrator } from '../../project/amendments';
import { describeCharacter, indexOfCharacter } from '../../project/characters';
import type { Character } from '../../project/format';
import { KNOWN_SETS, parsePronouns, PRONOUNS_HINT, writePronouns } from '../../project/pronoun-sets';
import { excerptOf } from '../manuscript/excerpt';
import { offersAt, quoted } from './offers';
import { isPerson, quoteOf, type Referent, referentAt, referentsFor, type Site, writtenFor } from './referents';
import type { Topic } from './topics';

/** In characters. */
export const LONGEST_CHOICE = 60;

export interface Choice {
  label: string;
  detail?: string;
}

/** The way to ask the writer. An answer is undefined if they decline. */
export interface Asker {
  pick(question: string, choices: Choice[]): Promise<number | undefined>;
  /** Absent where the editor has no way to ask for words. */
  input?(question: string, value: string): Promise<string | undefined>;
}

type Dialogue = (site: Site, asker: Asker) => Promise<Amendment | undefined> | Amendment;

export const DIALOGUES: Record<Topic, Dialogue> = {
  async menu(site, asker) {
    const offers = offersAt(site).filter(({ topic }) => canAsk(topic, asker));
    const chosen = await asker.pick(`Correct ${quoted(site.occurrence.mention.text)}`, offers.map(({ title }) => ({ label: title })));
    return chosen === undefined ? undefined : DIALOGUES[offers[chosen].topic](site, asker);
  },

  async refersTo(site, asker) {
    const referent = await askWho(site, asker, `${quoted(site.occurrence.mention.text)} refers to…`, referentsFor(site));
    return referent && correct(site, [site.occurrence], writtenFor(site, referent));
  },

  nothing: (site) => correct(site, [site.occurrence], null),

  takeBack: ({ path, occurrence: { correction } }) => replaceCorrections(path, correction ? [correction.mention] : [], []),

  async same(site, asker) {
    const one = referentAt(site, site.occurrence);
    const others = referentsFor(site)
      .filter((other) => other.nearest?.chain !== site.occurrence.chain && (other.isNamed ? other.label !== one.label : isPerson(other)));
    const other = await askWho(site, asker, `${quoted(one.label)} is the same person as…`, others);
    return other && identify(site, one, other);
  },

  async pronouns(site, asker) {
    const { name, pronouns = '' } = characterAt(site);
    const question = `Pronouns of ${quoted(name)}`;
    const common = KNOWN_SETS.map(writePronouns);
    const chosen = await asker.pick(question, [...common, ...asker.input ? ['Others…'] : []].map((label) => ({ label })));
    let written = chosen === undefined ? undefined : common[chosen] ?? await asker.input?.(`${question}. ${PRONOUNS_HINT}`, pronouns);
    while (written && parsePronouns(written).length === 0) written = await asker.input?.(`That is not understood. ${PRONOUNS_HINT}`, written);
    return written === undefined ? undefined : (project) => describeCharacter(project, name, { pronouns: written.trim() || undefined });
  },

  async aliases(site, asker) {
    const { name, aliases = [] } = characterAt(site);
    const written = await asker.input?.(`Other names of ${quoted(name)}, with semicolons or commas between them`, aliases.join('; '));
    if (written === undefined || written === aliases.join('; ')) return undefined;
    const listed = written.split(written.includes(';') ? ';' : ',').map((alias) => alias.trim()).filter(Boolean);
    return (project) => describeCharacter(project, name, { aliases: listed.length > 0 ? listed : undefined });
  },

  forget: (site) => forgetCharacter(characterAt(site).name),

  narrates: (site) => setNarrator(site.path, characterAt(site).name),

  async narrator(site, asker) {
    const referent = await askWho(site, asker, 'This file is narrated by…', referentsFor(site).filter(({ isNamed }) => isNamed));
    return referent && setNarrator(site.path, referent.label);
  },

  noNarrator: ({ path }) => setNarrator(path, undefined),
};

export function canAsk(topic: Topic, { input }: Pick<Asker, 'input'>): boolean {
  return topic !== 'aliases' || input !== undefined;
}

function characterAt(site: Site): Character {
  const { label: name } = referentAt(site, site.occurrence);
  return site.guidance.characters?.[indexOfCharacter(site.guidance, [name])] ?? { name };
}

async function askWho({ text }: Site, asker: Asker, question: string, referents: Referent[]): Promise<Referent | undefined> {
  const choices = referents.map(({ label, nearest }) => (
    { label: shorten(label, LONGEST_CHOICE), detail: nearest && excerptOf(text, nearest).text }
  ));
  const chosen = await asker.pick(question, [...choices, ...asker.input ? [{ label: 'Another name…' }] : []]);
  if (chosen === undefined) return undefined;
  if (chosen < referents.length) return referents[chosen];
  const label = (await asker.input?.(question, ''))?.replace(/[[\]]/g, '').trim();
  return label ? { label, isNamed: true } : undefined;
}

function correct(site: Site, occurrences: Occurrence[], refersTo: string | null): Amendment {
  const replaced = occurrences.flatMap(({ correction }) => correction?.mention ?? []);
  return replaceCorrections(site.path, replaced, occurrences.map((occurrence) => ({ mention: quoteOf(site, occurrence), refersTo })));
}

/** Two names become aliases. A chain without one is corrected where it begins, and at its first phrase, and the rest of it follows. */
function identify(site: Site, one: Referent, other: Referent): Amendment {
  if (one.isNamed && other.isNamed) return joinNames(other.label, one.label);
  const [moved, kept] = one.isNamed || (one.nearest?.chain.narrator && !other.isNamed) ? [other, one] : [one, other];
  const { occurrences = [], narrator = false } = moved.nearest?.chain ?? {};
  if (narrator) return setNarrator(site.path, kept.label);
  return correct(site, [...new Set([occurrences[0], occurrences.find(isPhrase) ?? occurrences[0]])], writtenFor(site, kept));
}
