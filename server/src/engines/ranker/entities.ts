import { isNarrator } from '../../language/pronouns';
import type { Scene } from './scene';

/** The entities that the links so far make of a scene's mentions. Equal names, and the narrator's "I", are one from the start. */
export class Entities {
  private readonly parents: Int32Array;
  /** Each entity's members form a ring. */
  private readonly nextMembers: Int32Array;

  constructor({ facts, neighbourhood: { draft } }: Scene) {
    this.parents = new Int32Array(facts.length).map((_, mention) => mention);
    this.nextMembers = this.parents.slice();
    const firstWithKey = new Map<number, number>();
    facts.forEach(({ mention, key }, index) => {
      const back = index < draft.length ? draft[index].back : undefined;
      if (back !== undefined && back <= index) this.join(index, index - back);
      if (!mention.name && !isNarrator(mention)) return;
      const namesake = firstWithKey.get(key);
      if (namesake === undefined) firstWithKey.set(key, index);
      else this.join(index, namesake);
    });
  }

  of(mention: number): number {
    const { parents } = this;
    while (parents[mention] !== mention) mention = parents[mention] = parents[parents[mention]];
    return mention;
  }

  join(a: number, b: number): void {
    const [one, other] = [this.of(a), this.of(b)];
    if (one === other) return;
    this.parents[Math.max(one, other)] = Math.min(one, other);
    [this.nextMembers[one], this.nextMembers[other]] = [this.nextMembers[other], this.nextMembers[one]];
  }

  /** In no order. */
  membersOf(entity: number): number[] {
    const members = [entity];
    for (let member = this.nextMembers[entity]; member !== entity; member = this.nextMembers[member]) members.push(member);
    return members;
  }
}
