import { memoised } from '../base/memo';
import { softmax } from '../base/softmax';
import { rowOf, type WordIndex } from '../base/word-index';
import type { Mention, ParsedPassage } from '../language/types';
import type { WordNet } from '../language/wordnet';
import { type FeatureSets, nounFeatures, nounOf, phraseFeatures } from './features';
import { asMachine, mayBeMachine } from './machines';
import { type ClassifiedMention, type ClassProbabilities, type Passage, SEMANTIC_CLASSES } from './types';

const CACHED_NOUNS = 10_000;

/** Weights are stored as whole numbers of this unit. */
export const WEIGHT_UNIT = 1 / 2048;

export interface ClassModel {
  sets: FeatureSets;
  features: WordIndex;
  /** A row for each feature, a column for each class. */
  weights: Int16Array;
  bias: number[];
}

/** The maximum-entropy semantic class classifier of Huang et al. (2009), section 3. */
export class ClassClassifier {
  private readonly nounScores = memoised(
    (noun: string) => this.add(this.model.bias, nounFeatures(noun, this.wordNet, this.model.sets)),
    CACHED_NOUNS,
  );

  constructor(private readonly model: ClassModel, private readonly wordNet: WordNet) {}

  classify(passage: ParsedPassage): Passage {
    const { mentions } = passage;
    const own = mentions.map((mention) => this.chancesOf(mention, passage));
    return { ...passage, mentions: mentions.map((mention, index) => classified(mention, ofMembers(mentions, index, own) ?? own[index])) };
  }

  private chancesOf(mention: Mention, passage: ParsedPassage): number[] {
    const { sets } = this.model;
    const own = softmax(this.add(this.nounScores(nounOf(mention, sets)), phraseFeatures(mention, sets)));
    return mayBeMachine(mention, passage) ? asMachine(own) : own;
  }

  private add(base: number[], features: string[]): number[] {
    const scores = base.slice();
    for (const feature of features) {
      const row = rowOf(this.model.features, feature);
      if (row < 0) continue;
      for (let label = 0; label < scores.length; label++) scores[label] += WEIGHT_UNIT * this.model.weights[row * scores.length + label];
    }
    return scores;
  }
}

/** A coordination has the mean of its members' chances. The corpora seldom mark one, so the model would call "Ann and Tom" OTHER. */
function ofMembers(mentions: Mention[], index: number, chances: number[][]): number[] | undefined {
  const { kind, head } = mentions[index];
  if (kind !== 'coordination') return undefined;
  const members = chances.filter((_, at) => mentions[at].parent === index && (mentions[at].head === head || mentions[at].head.relation === 'conj'));
  return members[0]?.map((_, label) => members.reduce((sum, member) => sum + member[label], 0) / members.length);
}

function classified(mention: Mention, chances: number[]): ClassifiedMention {
  const classes = {} as ClassProbabilities;
  SEMANTIC_CLASSES.forEach((name, label) => {
    classes[name] = chances[label];
  });
  const [firstClass, secondClass] = SEMANTIC_CLASSES.toSorted((a, b) => classes[b] - classes[a]);
  // V8 is several times slower at adding properties after a spread than before it.
  return { classes, firstClass, secondClass, ...mention };
}
