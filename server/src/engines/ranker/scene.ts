import type { Neighbourhood } from '../neighbourhood';
import type { FactFinder, Facts } from './facts';

/** A neighbourhood with the ranker's facts about it. Everything is by index of mention. */
export class Scene {
  readonly facts: Facts[] = [];
  /** How many paragraphs with a quotation have begun so far. Speakers tend to take turns. */
  readonly turnOf: number[] = [];
  private readonly passageStarts: number[] = [];

  constructor(readonly neighbourhood: Neighbourhood, finder: FactFinder) {
    let turn = 0;
    let counted = false;
    for (const passage of neighbourhood.passages) {
      const facts = finder.factsOf(passage);
      if (passage.opensParagraph) counted = false;
      if (!counted && facts.some(({ role }) => role !== 'narration')) [turn, counted] = [turn + 1, true];
      this.passageStarts.push(this.facts.length);
      for (const fact of facts) {
        this.facts.push(fact);
        this.turnOf.push(turn);
      }
    }
  }

  /** The mention that says who speaks this one, or -1. */
  speakerOf(mention: number): number {
    return this.inPassageOf(mention, this.facts[mention].speaker);
  }

  addresseeOf(mention: number): number {
    return this.inPassageOf(mention, this.facts[mention].addressee);
  }

  private inPassageOf(mention: number, index: number): number {
    return index < 0 ? -1 : this.passageStarts[this.neighbourhood.passageOf[mention]] + index;
  }
}
