import type { Chain, Occurrence } from '../../analysis/chain';
import type { Chains } from '../../analysis/chains';
import { Constraints } from '../../analysis/constraints';
import { Guide } from '../../analysis/guide';
import { type Bearer, chooseNamesake, mayBeAliases, moreSpecific, type NameForm, Names } from '../../analysis/names';
import { NARRATOR } from '../../analysis/narrator';
import { Nicknames } from '../../analysis/nicknames';
import type { Pause } from '../../analysis/pause';
import type { Character as Declared } from '../../project/format';
import { isQuote } from '../../project/quotes';
import type { ManuscriptFile } from './manuscript';

/** A chain, as far as it has been followed through its file. */
interface Thread {
  /** For each of its mentions that has a name, who may be meant. */
  candidates: (Bearer[] | undefined)[];
  choose(namesakes: Bearer[]): Bearer;
  current: Bearer;
}

/**
 * Whom each mention in some files means, as far as the names in its chain tell. They are told apart with all the files in view, so a chain
 * that one chapter alone took for one person ("Miss Bennet", "Elizabeth Bennet") may be parted, each pronoun going with the name before it.
 */
export class Bearers {
  private readonly forms = new Map<Occurrence, NameForm>();
  private readonly meant = new Map<Occurrence, Bearer>();
  private readonly lastNamed = new Map<Bearer, number>();
  /** From a bearer to the one that it turned out to be an alias of. */
  private readonly aliases = new Map<Bearer, Bearer>();

  private constructor(private readonly constraints: Constraints) {}

  static async in(files: ManuscriptFile[], characters: Declared[], pause: Pause): Promise<Bearers> {
    const [names, nicknames] = [new Names(), new Nicknames()];
    const named: Occurrence[] = [];
    const bearers = new Bearers(new Constraints(new Guide('', { characters }), named, names, nicknames));
    let fileStart = 0;
    for (const { text, chains } of files) {
      await pause();
      for (const occurrence of chains.occurrences) {
        const { mention, start } = occurrence;
        if (!mention.name) continue;
        nicknames.add(mention.name, mention, fileStart + start - mention.start);
        named.push(occurrence);
      }
      fileStart += text.length;
    }
    for (const occurrence of named) {
      const { mention } = occurrence;
      await pause();
      if (mention.name) bearers.forms.set(occurrence, names.add(nicknames.writtenOut(mention.name), mention));
    }
    await names.identify(pause);
    await bearers.constraints.settle(new Map([...bearers.forms.values()].entries()), pause);
    for (const { chains } of files) await bearers.follow(chains, pause);
    return bearers;
  }

  of(occurrence: Occurrence): Bearer | undefined {
    const bearer = this.meant.get(occurrence);
    return bearer && this.resolved(bearer);
  }

  /** In reading order, since a shared name may mean whoever was named last. */
  private async follow({ occurrences }: Chains, pause: Pause): Promise<void> {
    const threads = new Map<Chain, Thread | undefined>();
    for (const occurrence of occurrences) {
      const { chain, rank } = occurrence;
      if (rank === 0) {
        await pause();
        threads.set(chain, this.threadOf(chain));
      }
      const thread = threads.get(chain);
      if (!thread) continue;
      const namesakes = thread.candidates[rank];
      if (namesakes) {
        const named = thread.choose(namesakes);
        this.joinIfAliases(thread.current, named);
        this.lastNamed.set(named, this.meant.size);
        thread.current = named;
      }
      this.meant.set(occurrence, thread.current);
    }
  }

  /** Absent for a chain without a name. */
  private threadOf({ occurrences, narrator, declaredName }: Chain): Thread | undefined {
    const declared = declaredName === undefined ? undefined : this.constraints.bearersNamed(declaredName);
    const candidates = occurrences.map((occurrence) => (narrator && declared) || this.candidatesFor(occurrence));
    const first = candidates.find(Boolean) ?? declared ?? (narrator ? [NARRATOR] : undefined);
    if (!first) return undefined;
    const certain = new Set(candidates.flatMap((bearers) => (bearers?.length === 1 ? bearers : [])));
    const choose = (namesakes: Bearer[]): Bearer => chooseNamesake(namesakes, (bearer) => certain.has(bearer), this.lastNamed);
    return { candidates, choose, current: choose(first) };
  }

  private candidatesFor(occurrence: Occurrence): Bearer[] | undefined {
    // A quote leads to a mention of the same file, and so is already in the chain.
    if (isQuote(occurrence.correction?.refersTo ?? '')) return undefined;
    // The constraints write their reasons on what they are given, and these chains are finished.
    return this.constraints.bearersOf({ ...occurrence }, this.forms.get(occurrence)?.bearers);
  }

  private joinIfAliases(a: Bearer, b: Bearer): void {
    const [one, other] = [this.resolved(a), this.resolved(b)];
    if (one === other || !mayBeAliases(one, other)) return;
    const kept = moreSpecific(one, other);
    this.aliases.set(kept === one ? other : one, kept);
  }

  private resolved(bearer: Bearer): Bearer {
    const fuller = this.aliases.get(bearer);
    return fuller ? this.resolved(fuller) : bearer;
  }
}
