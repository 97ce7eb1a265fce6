import { NO_LINK } from '../engines/engine';
import type { Chain, Occurrence } from './chain';
import type { Chains, LinkedBlock } from './chains';
import { Constraints } from './constraints';
import { type Guide, NO_GUIDE } from './guide';
import { MentionSets } from './mention-sets';
import { type Bearer, chooseNamesake, mayBeAliases, type NameForm, Names } from './names';
import { NARRATOR, Narrator } from './narrator';
import { type Sign, signOf } from './narrator-signs';
import { Nicknames } from './nicknames';
import { type Pause, STEPS_BETWEEN_PAUSES } from './pause';

const NO_CHAIN: Chain = { occurrences: [], narrator: false, cutOff: false };

/** Joins mentions by the writer's word and their names, then by their links, unless a link would fuse two bearers of different names. */
export function joinChains(blocks: readonly LinkedBlock[], pause: Pause, guide = NO_GUIDE): Promise<Chains> {
  return new Joiner(blocks, pause, guide).join();
}

/** The state of one joining. Everything is by index of mention. */
class Joiner {
  private readonly occurrences: Occurrence[] = [];
  private readonly signs: Sign[] = [];
  private readonly forms = new Map<number, NameForm>();
  /** Each bearer's last mention so far. */
  private readonly latest = new Map<Bearer, number>();
  private readonly nicknames = new Nicknames();
  private readonly names = new Names();
  private readonly narrator = new Narrator();
  private readonly constraints: Constraints;
  private readonly sets: MentionSets;
  /** The mentions before this one are there for their names alone. */
  private firstLinked = 0;

  constructor(private readonly blocks: readonly LinkedBlock[], private readonly pause: Pause, private readonly guide: Guide) {
    this.constraints = new Constraints(guide, this.occurrences, this.names, this.nicknames);
    this.sets = new MentionSets(blocks.reduce((count, { passage }) => count + passage.mentions.length, 0));
  }

  async join(): Promise<Chains> {
    for (const block of this.blocks) {
      await this.pause();
      this.place(block);
    }
    await this.identifyNames();
    await this.forEach((occurrence) => this.joinByName(occurrence));
    for (const [one, other] of this.constraints.pairs) this.sets.merge(one, other);
    await this.forEach((occurrence) => this.followLink(occurrence));
    return { chains: await this.collect(this.nameNarrator()), occurrences: this.occurrences };
  }

  private place({ start, passage, links }: LinkedBlock): void {
    const { occurrences } = this;
    const first = occurrences.length;
    passage.mentions.forEach((mention, own) => {
      const index = first + own;
      if (mention.name) this.nicknames.add(mention.name, mention, start);
      this.signs.push(signOf(mention, passage));
      if (this.signs[index] === 'other') this.sets.markAsOther(index);
      const link = links?.[own] ?? NO_LINK;
      occurrences.push({ start: start + mention.start, end: start + mention.end, mention, passage, link, chain: NO_CHAIN, index, rank: 0 });
    });
    this.constraints.read(passage.mentions, start, first);
    if (!links) this.firstLinked = occurrences.length;
  }

  private async identifyNames(): Promise<void> {
    await this.forEach(({ mention, index }) => {
      if (mention.name) this.forms.set(index, this.names.add(this.nicknames.writtenOut(mention.name), mention));
    });
    await this.names.identify(this.pause);
    await this.constraints.settle(this.forms, this.pause);
  }

  private joinByName(occurrence: Occurrence): void {
    const { sets, latest } = this;
    const { index } = occurrence;
    const sign = this.signs[index];
    const bearers = this.constraints.bearersOf(occurrence, this.forms.get(index)?.bearers ?? (sign === 'self' ? [NARRATOR] : undefined));
    if (!bearers) return;
    const partner = partnerOf(occurrence);
    const chosen = partner >= this.firstLinked ? sets.bearerOf(partner) : undefined;
    const bearer = chooseNamesake(bearers, (candidate) => candidate === chosen, latest);
    this.narrator.meet(bearer, sign, index);
    sets.name(index, bearer);
    sets.merge(latest.get(bearer) ?? index, index);
    latest.set(bearer, index);
  }

  private followLink(occurrence: Occurrence): void {
    const { sets, forms } = this;
    const { index } = occurrence;
    const partner = partnerOf(occurrence);
    if (partner < this.firstLinked) return;
    const [own, other] = [sets.bearerOf(index), sets.bearerOf(partner)];
    const betweenNames = forms.has(index) && forms.has(partner);
    const fits = own && other ? own === other || (betweenNames && mayBeAliases(own, other)) : !sets.rulesOutNarrator(index, partner);
    // Nothing refers to an "it" that itself refers to nothing.
    const isForbidden = partner !== index && (this.occurrences[partner].link.expletive || this.constraints.forbids(occurrence, other));
    if (fits && !isForbidden) return sets.merge(partner, index);
    if (own && other && (own === NARRATOR || other === NARRATOR)) this.narrator.suggest(own === NARRATOR ? other : own);
    occurrence.link = NO_LINK;
  }

  /** Joins the narrator's "I" with their name, and gives that name if the writer has declared it. */
  private nameNarrator(): string | undefined {
    const { guide, latest } = this;
    const identity = guide.narrator ? this.constraints.bearersNamed(guide.narrator)[0] : this.narrator.identity();
    const [asI, byName] = [latest.get(NARRATOR), latest.get(identity ?? NARRATOR)];
    if (asI !== undefined && byName !== undefined) this.sets.merge(asI, byName);
    return identity?.declared?.name ?? guide.narrator;
  }

  private async collect(narratorsName: string | undefined): Promise<Chain[]> {
    const { sets, occurrences, firstLinked } = this;
    const chains: Chain[] = [];
    await this.forEach((occurrence) => {
      const { index } = occurrence;
      const first = sets.firstOf(index);
      if (first === index) chains.push(emptyChain(sets.bearerOf(index), narratorsName));
      const chain = first === index ? chains[chains.length - 1] : occurrences[first].chain;
      occurrence.chain = chain;
      occurrence.rank = chain.occurrences.push(occurrence) - 1;
      chain.cutOff ||= index >= firstLinked && partnerOf(occurrence) < firstLinked;
    });
    return chains;
  }

  private async forEach(visit: (occurrence: Occurrence) => void): Promise<void> {
    for (const occurrence of this.occurrences) {
      if (occurrence.index % STEPS_BETWEEN_PAUSES === 0) await this.pause();
      visit(occurrence);
    }
  }
}

/** The mention's own index if it has no link. */
function partnerOf({ index, link }: Occurrence): number {
  return index - (link.back ?? 0);
}

function emptyChain(bearer: Bearer | undefined, narratorsName: string | undefined): Chain {
  const narrator = bearer === NARRATOR;
  const isDeclaredPerson = bearer?.declared?.families?.some((family) => family !== 'it');
  return { occurrences: [], narrator, declaredName: narrator ? narratorsName : bearer?.declared?.name, isDeclaredPerson, cutOff: false };
}
