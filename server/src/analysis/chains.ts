import type { Passage } from '../classes/types';
import { type Link, NO_LINK } from '../engines/engine';
import type { Chain, Occurrence } from './chain';
import { lastStartingBy } from './collections';
import { Constraints } from './constraints';
import { Entities } from './entities';
import { NO_GUIDE } from './guide';
import { type Bearer, chooseNamesake, mayBeAliases, type NameForm, Names } from './names';
import { NARRATOR, Narrator } from './narrator';
import { type Sign, signOf } from './narrator-signs';
import { Nicknames } from './nicknames';
import { type Pause, STEPS_BETWEEN_PAUSES } from './pause';

export interface LinkedBlock {
  /** Where the block starts in the source file. */
  start: number;
  passage: Passage;
  /** Absent for a distant block that is there for its names alone. Such blocks come first; the others follow without gaps. */
  links?: Link[];
}

/** The chains of a whole document, or of a part of it. */
export interface Chains {
  /** In the order of their first mentions. */
  chains: Chain[];
  /** By start, and the longer first. */
  occurrences: Occurrence[];
}

const NO_CHAIN: Chain = { occurrences: [], narrator: false, cutOff: false };

/** Joins mentions by the writer's word and their names, then by their links, unless a link would fuse two bearers of different names. */
export async function joinChains(blocks: readonly LinkedBlock[], pause: Pause, guide = NO_GUIDE): Promise<Chains> {
  const occurrences: Occurrence[] = [];
  const signs: Sign[] = [];
  const nicknames = new Nicknames();
  const names = new Names();
  const constraints = new Constraints(guide, occurrences, names, nicknames);
  let firstLinked = 0;
  for (const { start, passage, links } of blocks) {
    await pause();
    passage.mentions.forEach((mention, index) => {
      if (mention.name) nicknames.add(mention.name, mention, start);
      signs.push(signOf(mention, passage));
      const link = links?.[index] ?? NO_LINK;
      const [from, to] = [start + mention.start, start + mention.end];
      occurrences.push({ start: from, end: to, mention, passage, link, chain: NO_CHAIN, index: occurrences.length, rank: 0 });
    });
    constraints.read(passage.mentions, start, occurrences.length - passage.mentions.length);
    if (!links) firstLinked = occurrences.length;
  }

  const entities = new Entities(signs);
  const partnerOf = (index: number): number => index - (occurrences[index].link.back ?? 0);
  const forEach = async (visit: (occurrence: Occurrence, index: number) => void): Promise<void> => {
    for (let index = 0; index < occurrences.length; index++) {
      if (index % STEPS_BETWEEN_PAUSES === 0) await pause();
      visit(occurrences[index], index);
    }
  };

  const forms = new Map<number, NameForm>();
  await forEach(({ mention }, index) => {
    if (mention.name) forms.set(index, names.add(nicknames.writtenOut(mention.name), mention));
  });
  await names.identify(pause);
  await constraints.settle(forms, pause);

  const narrator = new Narrator();
  const latest = new Map<Bearer, number>();
  await forEach((occurrence, index) => {
    const bearers = constraints.bearersOf(occurrence, forms.get(index)?.bearers ?? (signs[index] === 'self' ? [NARRATOR] : undefined));
    if (!bearers) return;
    const chosen = partnerOf(index) >= firstLinked ? entities.bearerOf(partnerOf(index)) : undefined;
    const bearer = chooseNamesake(bearers, (candidate) => candidate === chosen, latest);
    narrator.meet(bearer, signs[index], index);
    entities.name(index, bearer);
    entities.merge(latest.get(bearer) ?? index, index);
    latest.set(bearer, index);
  });
  for (const [one, other] of constraints.pairs) entities.merge(one, other);

  await forEach((occurrence, index) => {
    const partner = partnerOf(index);
    if (partner < firstLinked) return;
    const [own, other] = [entities.bearerOf(index), entities.bearerOf(partner)];
    const betweenNames = forms.has(index) && forms.has(partner);
    const fits = own && other ? own === other || (betweenNames && mayBeAliases(own, other)) : !entities.rulesOutNarrator(index, partner);
    if (fits && (partner === index || !constraints.forbids(occurrence, occurrences[partner], other))) return entities.merge(partner, index);
    if (own && other && (own === NARRATOR || other === NARRATOR)) narrator.suggest(own === NARRATOR ? other : own);
    occurrence.link = NO_LINK;
  });
  const identity = guide.narrator ? constraints.bearersNamed(guide.narrator)[0] : narrator.identity();
  const [narratorAt, narratorsName] = [latest.get(NARRATOR), latest.get(identity ?? NARRATOR)];
  if (narratorAt !== undefined && narratorsName !== undefined) entities.merge(narratorAt, narratorsName);

  const chains: Chain[] = [];
  await forEach((occurrence, index) => {
    const first = entities.firstOf(index);
    if (first === index) {
      const bearer = entities.bearerOf(index);
      const declaredName = bearer === NARRATOR ? identity?.declared?.name ?? guide.narrator : bearer?.declared?.name;
      const isDeclaredPerson = bearer?.declared?.families?.some((family) => family !== 'it');
      chains.push({ occurrences: [], narrator: bearer === NARRATOR, declaredName, isDeclaredPerson, cutOff: false });
    }
    const chain = first === index ? chains[chains.length - 1] : occurrences[first].chain;
    occurrence.chain = chain;
    occurrence.rank = chain.occurrences.push(occurrence) - 1;
    chain.cutOff ||= index >= firstLinked && partnerOf(index) < firstLinked;
  });
  return { chains, occurrences };
}

/** The mentions around an offset, the innermost first. A cursor just after a mention's last letter is still on it. */
export function occurrencesAround({ occurrences }: Chains, offset: number): Occurrence[] {
  const around: Occurrence[] = [];
  for (let index = lastStartingBy(occurrences, offset); index >= 0; index--) {
    const occurrence = occurrences[index];
    if (offset <= occurrence.end) around.push(occurrence);
    if (occurrence.mention.parent === -1) break;
  }
  return around;
}

export function occurrenceAt(chains: Chains, offset: number): Occurrence | undefined {
  return occurrencesAround(chains, offset)[0];
}
