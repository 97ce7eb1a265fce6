import { cached, lastStartingBy } from '../base/collections';
import type { Span } from '../base/span';
import { isThirdPerson } from '../language/pronouns';
import type { Mention } from '../language/types';
import { nameKey } from '../project/characters';
import { isQuote, quotedIn } from '../project/quotes';
import type { Occurrence } from './chain';
import type { Declared } from './declarations';
import { type Guide, mentionAt } from './guide';
import { nameFrom } from './name-words';
import type { Bearer, NameForm, Names } from './names';
import type { Nicknames } from './nicknames';
import type { Pause } from './pause';

const BY_ALIAS = ['an alias that you declared'];
const BY_PRONOUNS = ['the pronouns that you declared'];

/** What the writer's word means for the joining of chains. Everything is by index of mention. */
export class Constraints {
  private readonly targets = new Map<number, Span>();
  /** The mentions that go with a corrected one, or with the one that their correction quotes. */
  private readonly partners = new Map<number, number>();
  private readonly characters = new WeakMap<Declared, Bearer>();
  /** From a bearer that the text's own names suggest to the listed character who turned out to be meant. */
  private readonly claimed = new Map<Bearer, Bearer>();
  private readonly unseen = new Map<string, Bearer>();

  constructor(
    private readonly guide: Guide,
    private readonly occurrences: readonly Occurrence[],
    private readonly names: Names,
    private readonly nicknames: Nicknames,
  ) {}

  /** Notes a block's corrections, given the index of its first mention. */
  read(mentions: readonly Mention[], blockStart: number, first: number): void {
    const corrections = this.guide.correctionsIn(mentions, blockStart);
    for (const [own, correction] of corrections) {
      const occurrence = this.occurrences[first + own];
      if (correction.target) this.targets.set(occurrence.index, correction.target);
      occurrence.correction = correction.written;
      occurrence.link = { expletive: correction.written.refersTo === null && mentions[own].kind === 'pronoun' };
      mentions.forEach((other, index) => {
        if (corrections.has(index) || !speaksAlike(mentions[own], other)) return;
        this.partners.set(first + index, occurrence.index);
        this.occurrences[first + index].link = { reasons: ['your correction in the same speech'] };
      });
    }
  }

  /** Call it once the names have their bearers. */
  async settle(forms: ReadonlyMap<number, NameForm>, pause: Pause): Promise<void> {
    for (const [index, target] of this.targets) {
      const quoted = this.indexAt(target);
      if (quoted !== undefined) this.partners.set(index, quoted);
    }
    const { declarations } = this.guide;
    if (declarations.all.length === 0) return;
    await pause();
    const examples = new Map([...forms].map(([index, form]) => [form, this.occurrences[index].mention]));
    const claims = [...examples].flatMap(([form, mention]) => {
      const declared = declarations.suggestedBy(mention);
      const [bearer] = form.bearers;
      if (!declared || form.bearers.length > 1) return [];
      // The alias "Smith" does not make Anna Smith the same person, and neither does her given name.
      const isOwn = bearer.forms.includes(form);
      return isOwn || nameKey(declared.name) === form.words[0] ? { bearer, declared, isOwn } : [];
    });
    for (const { bearer, declared } of claims.sort((a, b) => Number(b.isOwn) - Number(a.isOwn))) {
      if (!this.claimed.has(bearer)) this.claimed.set(bearer, this.bearerOf(declared));
    }
  }

  /** Whom a mention can mean, given whom its own words suggest. */
  bearersOf(occurrence: Occurrence, suggested: Bearer[] | undefined): Bearer[] | undefined {
    const { index, mention, link: { back }, correction } = occurrence;
    const { declarations } = this.guide;
    if (this.partners.has(index)) return undefined;
    if (correction) return correction.refersTo === null ? undefined : this.bearersNamed(correction.refersTo);
    if (declarations.all.length === 0) return suggested;
    const declared = declarations.calledBy(mention);
    if (declared && !isWrittenAs(mention, declared.name)) occurrence.link = { back, reasons: BY_ALIAS };
    if (declared) return [this.bearerOf(declared)];
    const family = mention.pronoun && declarations.neopronouns.get(mention.head.lower)?.family;
    if (!family) return suggested?.map((bearer) => this.claimed.get(bearer) ?? bearer);
    const users = declarations.all.filter(({ families }) => families?.includes(family));
    if (users.length === 1) occurrence.link = { back, reasons: BY_PRONOUNS };
    return users.map((user) => this.bearerOf(user));
  }

  /** The pairs of mentions that are one entity, whatever else speaks against it. */
  get pairs(): Iterable<[number, number]> {
    return this.partners;
  }

  /** Whether the writer has ruled out a link from a mention to this bearer. */
  forbids({ mention }: Occurrence, bearer: Bearer | undefined): boolean {
    const families = bearer?.declared?.families;
    return families !== undefined && isThirdPerson(mention) && !families.includes(mention.pronoun?.family ?? '');
  }

  /** Whom the writer means by a name or a quote. One who is not among the joined mentions is known by those words alone. */
  bearersNamed(written: string): Bearer[] {
    const declared = this.guide.declarations.named(written);
    if (declared) return [this.bearerOf(declared)];
    const bearers = isQuote(written) ? undefined : this.bearersInText(written);
    if (bearers) return bearers.map((bearer) => this.claimed.get(bearer) ?? bearer);
    const bearer = this.unseen.get(written) ?? { person: true, forms: [], declared: { name: quotedIn(written), families: undefined } };
    this.unseen.set(written, bearer);
    return [bearer];
  }

  private indexAt(span: Span): number | undefined {
    const near = this.occurrences[lastStartingBy(this.occurrences, span.end - 1)];
    if (!near) return undefined;
    const { mentions } = near.passage;
    const own = mentionAt(mentions, near.start - near.mention.start, span);
    return own < 0 ? undefined : near.index - mentions.indexOf(near.mention) + own;
  }

  /** A text that has no other Jane may call Jane Eyre by her given name alone. */
  private bearersInText(written: string): Bearer[] | undefined {
    const name = nameFrom(written);
    const bearers = this.names.bearersOf(this.nicknames.writtenOut(name));
    if (bearers || name.title) return bearers;
    const namesakes = this.names.bearersOf({ ...name, words: name.words.slice(0, 1) });
    return namesakes?.every(({ forms }) => forms[0].words.length === 1) ? namesakes : undefined;
  }

  private bearerOf(declared: Declared): Bearer {
    return cached(this.characters, declared, () => ({ person: true, forms: [], declared }));
  }
}

/** Within one quotation, or one paragraph of narration, "I" stays one person, and so do "we" and "you". */
function speaksAlike(one: Mention, other: Mention): boolean {
  return (one.pronoun?.person ?? 3) < 3 && one.pronoun?.family === other.pronoun?.family && one.head.quotation === other.head.quotation;
}

function isWrittenAs({ name, text }: Mention, written: string): boolean {
  return nameKey(name ? [name.title ?? '', ...name.words].join(' ') : text) === nameKey(written);
}
