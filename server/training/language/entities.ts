import type { SemanticClass } from '../../src/classes/types';
import { loadLexicons, loadSyntax } from '../../src/host/language';
import { Language } from '../../src/language/language';
import { decider } from '../../src/language/linear';
import { ENTITY_CLASSES } from '../../src/language/named-entities';
import type { NamedEntity } from '../../src/language/types';
import { readBlocks } from '../../src/text/blocks';
import { proseOf } from '../../src/text/prose';
import { readDocuments } from '../aligned';
import type { GoldDocument } from '../corpora/document';
import { Perceptron } from '../learners/perceptron';
import { seededRandom, shuffled } from '../random';
import { percent, type Split, type Step } from '../step';
import { TWOFOLD_NAMES, withTwofoldNames } from './renamed';

const EPOCHS = 8;
const MARGIN = 40;
const DROPOUT = 0.2;
/** A book's hero would otherwise outweigh a hundred other names. */
const MOST_REPEATS = 3;

const ENTITY_OF_CLASS: Record<SemanticClass, NamedEntity | undefined> = {
  PER: 'person', ORG: 'organization', GPE: 'location', FAC: 'location', LOC: 'location', OTHER: undefined,
};

interface Example {
  features: number[];
  label: number;
  word: string;
  /** How many times the document has had this word as a name before. */
  repeat: number;
}

/** A name's type is that of the smallest gold mention around its head, if that is a proper name. */
function examplesIn({ text, entities }: GoldDocument): Example[] {
  const mentions = entities.flatMap((entity) => entity.mentions.map((mention) => ({ ...mention, entity })))
    .sort((a, b) => (a.end - a.start) - (b.end - b.start));
  const examples: Example[] = [];
  const seen: string[] = [];
  for (const block of readBlocks(text, 'plaintext')) {
    const recorder = new Language(loadLexicons(), loadSyntax(), (features, start) => {
      const at = block.start + start;
      const around = mentions.find((mention) => mention.start <= at && at < mention.end);
      const [word] = text.slice(at).split(/\P{L}/u, 1);
      const label = around?.proper ? ENTITY_CLASSES.indexOf(ENTITY_OF_CLASS[around.entity.classes[0]]) : 0;
      if (!around || around.proper) examples.push({ features, label, word, repeat: seen.filter((other) => other === word).length });
      seen.push(word);
      return label;
    });
    recorder.parse(block, proseOf(text, block));
  }
  return examples;
}

/** The names of a split as they are written, and the twofold ones that take their places. */
function readExamples(corpora: string, split: Split): Record<'written' | 'twofold', Example[]> {
  const documents = readDocuments(corpora, split);
  const random = seededRandom();
  const renamed = documents.map((document) => withTwofoldNames(document, random));
  return { written: documents.flatMap(examplesIn), twofold: renamed.flatMap(examplesIn).filter(({ word }) => TWOFOLD_NAMES.has(word)) };
}

export const entitiesStep: Step = {
  data: 'The proper names in the training splits of LitBank and GUM, also replaced by names that things and places have too',
  train(corpora) {
    const examples = Object.values(readExamples(corpora, 'train')).flat().filter(({ repeat }) => repeat < MOST_REPEATS);
    const perceptron = new Perceptron(ENTITY_CLASSES.map((entity) => entity ?? 'none'), 17, MARGIN);
    const random = seededRandom();
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { features, label } of shuffled(examples, random)) perceptron.learn(features.filter(() => random() > DROPOUT), label);
    }
    const model = perceptron.averaged();
    const choose = decider(model);
    const accuracyOn = (names: Example[]): number => (
      percent(names.filter(({ features, label }) => choose(features, 0) === label).length, names.length)
    );
    const { written, twofold } = readExamples(corpora, 'dev');
    return { model, scores: { accuracy: accuracyOn(written), twofoldNames: accuracyOn(twofold) } };
  },
};
