import type { SemanticClass } from '../../src/classes/types';
import { loadLexicons, loadSyntax } from '../../src/host/language-models';
import { ENTITY_CLASSES } from '../../src/language/entities';
import { Language } from '../../src/language/language';
import { decider } from '../../src/language/linear';
import type { NamedEntity } from '../../src/language/types';
import { readBlocks } from '../../src/text/blocks';
import { proseOf } from '../../src/text/prose';
import type { GoldDocument } from '../corpora/document';
import { readGum } from '../corpora/gum';
import { readLitbank } from '../corpora/litbank';
import { Perceptron } from '../learners/perceptron';
import { seededRandom, shuffled } from '../random';
import { percent, type Split, type Step } from '../step';

const EPOCHS = 8;
const MARGIN = 8;
/** A book's hero would otherwise outweigh a hundred other names. */
const MOST_REPEATS = 3;

const ENTITY_OF_CLASS: Record<SemanticClass, NamedEntity | undefined> = {
  PER: 'person', ORG: 'organization', GPE: 'location', FAC: 'location', LOC: 'location', OTHER: undefined,
};

interface Example {
  features: number[];
  label: number;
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
      const spelling = text.slice(at, at + 5);
      const label = around?.proper ? ENTITY_CLASSES.indexOf(ENTITY_OF_CLASS[around.entity.classes[0]]) : 0;
      if (!around || around.proper) examples.push({ features, label, repeat: seen.filter((other) => other === spelling).length });
      seen.push(spelling);
      return label;
    });
    recorder.parse(block, proseOf(text, block));
  }
  return examples;
}

function readExamples(corpora: string, split: Split): Example[] {
  return [...readLitbank(corpora, split), ...readGum(corpora, split)].flatMap(examplesIn);
}

export const entitiesStep: Step = {
  data: 'The proper names in the training splits of LitBank and GUM',
  train(corpora) {
    const examples = readExamples(corpora, 'train').filter(({ repeat }) => repeat < MOST_REPEATS);
    const perceptron = new Perceptron(ENTITY_CLASSES.map((entity) => entity ?? 'none'), 17, MARGIN);
    const random = seededRandom();
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { features, label } of shuffled(examples, random)) perceptron.learn(features.filter(() => random() > 0.2), label);
    }
    const model = perceptron.averaged();
    const choose = decider(model);
    const development = readExamples(corpora, 'dev');
    const right = development.filter(({ features, label }) => choose(features, 0) === label);
    return { model, scores: { accuracy: percent(right.length, development.length) } };
  },
};
