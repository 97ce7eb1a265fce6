import type { Ranked } from '../engine';
import { bucket } from './buckets';
import type { Entities } from './entities';
import type { Scene } from './scene';

export const SEQUEL_FEATURES = 2;

const MOST_PRONOUNS = 5;
/** A pronoun points to a mention or an entity that has this much of its chance. */
const POINTS = 0.3;
const CHANCES = [0.02, 0.1, 0.3, 0.6];

/**
 * What the block's next pronouns say of a mention. If they point past it to an entity, it is no member:
 * "her" would stop at "her heart" if that were Emma. If they point to both, it is one.
 */
export class Sequel {
  private readonly pronouns: number[] = [];
  private readonly onAnaphor: number[];

  constructor(
    private readonly scene: Scene,
    private readonly rankings: Ranked[][],
    private readonly entities: Entities,
    private readonly anaphor: number,
  ) {
    for (let later = anaphor + 1; later < scene.facts.length && this.pronouns.length < MOST_PRONOUNS; later++) {
      if (scene.facts[later].isPronoun) this.pronouns.push(later);
    }
    this.onAnaphor = this.pronouns.map((pronoun) => this.chanceOf(pronoun, (candidate) => candidate === anaphor));
  }

  /** How much the first pronoun that points to the entity points to the anaphor too, and the other way round. */
  features(member: number): number[] {
    const { pronouns, onAnaphor, entities, anaphor } = this;
    const entity = entities.firstOf(member);
    const isMember = (candidate: number): boolean => candidate !== anaphor && entities.firstOf(candidate) === entity;
    const onEntity = pronouns.map((pronoun) => this.chanceOf(pronoun, isMember));
    const feature = (lead: number[], other: number[]): number => {
      const at = lead.findIndex((chance) => chance > POINTS);
      if (at < 0) return 0;
      const isInside = this.scene.neighbourhood.nested(anaphor, pronouns[at]);
      return 1 + bucket(other[at], CHANCES) + 5 * Number(lead[at] > 0.75) + 10 * Number(isInside);
    };
    return [feature(onEntity, onAnaphor), feature(onAnaphor, onEntity)];
  }

  private chanceOf(pronoun: number, counts: (candidate: number) => boolean): number {
    let [any, phrase] = [0, 0];
    for (const ranked of this.rankings[pronoun - this.scene.neighbourhood.first]) {
      if (ranked.back === 0 || !counts(pronoun - ranked.back)) continue;
      any += ranked.any;
      phrase += ranked.phrase;
    }
    return Math.max(any, phrase);
  }
}
