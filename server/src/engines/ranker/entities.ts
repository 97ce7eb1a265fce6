import { DisjointSets } from '../../base/disjoint-sets';
import { isNarrator } from '../../language/pronouns';
import type { Scene } from './scene';

/** The entities that the links so far make of a scene's mentions. Equal names, and the narrator's "I", are one from the start. */
export class Entities extends DisjointSets {
  /** Each entity's members form a ring. */
  private readonly nextMembers: Int32Array;

  constructor({ facts, neighbourhood: { draft } }: Scene) {
    super(facts.length);
    this.nextMembers = new Int32Array(facts.length).map((_, mention) => mention);
    const firstWithKey = new Map<number, number>();
    facts.forEach(({ mention, key }, index) => {
      const back = index < draft.length ? draft[index].back : undefined;
      if (back !== undefined && back <= index) this.merge(index, index - back);
      if (!mention.name && !isNarrator(mention)) return;
      const namesake = firstWithKey.get(key);
      if (namesake === undefined) firstWithKey.set(key, index);
      else this.merge(index, namesake);
    });
  }

  override merge(a: number, b: number): void {
    const [one, other] = [this.firstOf(a), this.firstOf(b)];
    if (one === other) return;
    super.merge(one, other);
    [this.nextMembers[one], this.nextMembers[other]] = [this.nextMembers[other], this.nextMembers[one]];
  }

  /** In no order. */
  membersOf(entity: number): number[] {
    const members = [entity];
    for (let member = this.nextMembers[entity]; member !== entity; member = this.nextMembers[member]) members.push(member);
    return members;
  }
}
