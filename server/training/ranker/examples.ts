import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { candidatesOf } from '../../src/engines/ranker/candidates';
import { FactFinder } from '../../src/engines/ranker/facts';
import { PairEvidence } from '../../src/engines/ranker/pair-evidence';
import { Scene } from '../../src/engines/ranker/scene';
import { windowText } from '../../src/engines/ranker/window-text';
import { windowAround } from '../../src/engines/ranker/windows';
import { loadLexicons } from '../../src/host/language';
import { subwordSplitter } from '../../src/host/language-model/subwords';
import { readModel } from '../../src/host/model-files';
import { align, neighbourhoodsOf } from '../aligned';
import { readGap } from '../corpora/gap';
import { readGum } from '../corpora/gum';
import { readLitbank } from '../corpora/litbank';
import { labelChains, type LabelledText, labelQuestion } from './labelled';
import { withSingularThey } from './singular-they';

/** One window, as `fitting/examples.py` reads it. Mentions are counted through the text, and -1 is "no antecedent". */
interface WindowExample {
  ids: number[];
  pointers: number[];
  /** The features of each of the window's own mentions. */
  mentions: number[][];
  pronouns: boolean[];
  anaphors: { mention: number; candidates: number[]; verdicts: number[]; pairs: string }[];
}

function windowExamples(text: LabelledText, finder: FactFinder, toSubwords: ReturnType<typeof subwordSplitter>): WindowExample[] {
  const { passages, prose } = text;
  const neighbourhoods = neighbourhoodsOf(passages);
  const examples: WindowExample[] = [];
  for (let block = 0; block < passages.length;) {
    const { first, end } = windowAround(block, (at) => prose[at]);
    const own = passages.slice(first, end);
    const facts = own.flatMap((passage) => finder.factsOf(passage));
    const anaphors = neighbourhoods.slice(first, end).flatMap(({ neighbourhood, offset }) => {
      const scene = new Scene(neighbourhood, finder);
      const evidence = new PairEvidence(scene);
      return scene.facts.flatMap((_, index) => {
        if (index < neighbourhood.first || !text.isAsked(offset + index)) return [];
        const candidates = candidatesOf(scene, index);
        return [{
          mention: offset + index,
          candidates: candidates.map((candidate) => offset + candidate),
          verdicts: candidates.map((candidate) => text.verdict(offset + index, offset + candidate)),
          pairs: Buffer.from(evidence.rowsFor(index, candidates)).toString('base64'),
        }];
      });
    });
    const input = toSubwords(windowText(passages.slice(0, first), own));
    const mentions = facts.map(({ features }) => features);
    examples.push({ ...input, mentions, pronouns: facts.map(({ isPronoun }) => isPronoun), anaphors });
    block = end;
  }
  return examples;
}

function* trainingTexts(corpora: string): Generator<[source: string, LabelledText]> {
  for (const [index, document] of readLitbank(corpora, 'train').entries()) {
    const aligned = align(document);
    yield ['litbank', labelChains(aligned)];
    yield ['they', labelChains(align(withSingularThey(aligned, index % 2).document))];
  }
  for (const document of readGum(corpora, 'train')) yield ['gum', labelChains(align(document))];
  for (const question of readGap(corpora, 'train')) yield ['gap', labelQuestion(question)];
}

/** Writes `train.jsonl`, a text a line, and `example.jsonl`, on which the trainer records its scores. */
export function writeExamples(corpora: string, example: string, folder: string): void {
  const finder = new FactFinder(loadLexicons());
  const toSubwords = subwordSplitter(readModel('subwords'));
  const line = (source: string, text: LabelledText): string => `${JSON.stringify({ source, windows: windowExamples(text, finder, toSubwords) })}\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'example.jsonl'), line('example', labelChains(align({ id: 'example', scope: 'all', text: example, entities: [] }))));
  writeFileSync(join(folder, 'train.jsonl'), '');
  for (const [source, text] of trainingTexts(corpora)) appendFileSync(join(folder, 'train.jsonl'), line(source, text));
}
