import type { WordNet } from '../../language/wordnet';
import type { Engine, Link } from '../engine';
import { isExpletive } from '../expletive';
import type { Neighbourhood } from '../neighbourhood';
import { type Choice, draftEntities } from './entities';
import { MarkableFinder } from './markables';
import { resolvePhrase } from './phrases';
import { resolvePronoun } from './pronouns';
import type { TreeNode } from './tree';

/**
 * The hybrid paper's resolver: a decision tree chains the phrases, then salience adds the pronouns.
 * A phrase links only to an earlier phrase, so no pronoun can join two chains or close a cycle.
 */
export class HybridEngine implements Engine {
  readonly passes = 2;
  private readonly finder: MarkableFinder;

  constructor(private readonly tree: TreeNode, wordNet: WordNet) {
    this.finder = new MarkableFinder(wordNet);
  }

  link(neighbourhood: Neighbourhood): Link[] {
    const { mentions, first } = neighbourhood;
    const entities = draftEntities(neighbourhood);
    const links = mentions.slice(first).map((): Link => ({}));
    const record = (mention: number, choice: Choice | undefined): void => {
      if (!choice) return;
      entities[mention] = entities[choice.partner];
      links[mention - first] = { back: mention - choice.partner, reasons: choice.reasons };
    };

    const markables = this.finder.markablesOf(neighbourhood);
    markables.forEach((anaphor, position) => {
      if (anaphor.index < first) return;
      record(anaphor.index, resolvePhrase(this.tree, anaphor, markables.slice(0, position), neighbourhood, entities));
    });
    for (let mention = first; mention < mentions.length; mention++) {
      if (isExpletive(mentions[mention], neighbourhood.sentenceAround(mention))) links[mention - first] = { expletive: true };
      else if (mentions[mention].kind === 'pronoun') record(mention, resolvePronoun(mention, neighbourhood, entities));
    }
    return links;
  }
}
