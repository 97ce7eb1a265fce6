import { Option, program } from 'commander';
import { loadSyntax } from '../src/host/language';
import { bareToken } from '../src/language/tokens';
import { align } from './aligned';
import type { GoldDocument } from './corpora/document';
import { readGum } from './corpora/gum';
import { readLitbank } from './corpora/litbank';
import { CORPORA_OPTION, corporaFolder } from './corpora/option';
import { readGumTrees } from './corpora/treebanks';
import { treeOf } from './language/trees';
import { percent, type Split } from './step';

/** On the treebank's own tokens and sentences, with punctuation counted. */
function scoreSyntax(corpora: string, split: Split): Record<string, number> {
  const pairs = readGumTrees(corpora, split).map(treeOf).flatMap((tree) => {
    const sentence = tree.map(({ word }) => bareToken(word, { start: 0, end: 0 }, -1, true));
    loadSyntax()(sentence);
    return sentence.map((ours, i) => ({ ours, gold: tree[i] }));
  });
  const share = (...fields: ('tag' | 'head' | 'relation')[]): number => (
    percent(pairs.filter(({ ours, gold }) => fields.every((field) => ours[field] === gold[field])).length, pairs.length)
  );
  return { tags: share('tag'), attachment: share('head'), labelledAttachment: share('head', 'relation') };
}

/** From raw text: the share of gold mentions that one of ours matches, one to one, by span or by head. */
function mentionRecall(documents: GoldDocument[]): number {
  const found = documents.reduce((sum, document) => sum + align(document).found.size, 0);
  return percent(found, documents.flatMap(({ entities }) => entities.flatMap(({ mentions }) => mentions)).length);
}

program
  .name('npm run evaluate:language --')
  .addOption(CORPORA_OPTION)
  .addOption(new Option('--split <split>').choices(['dev', 'test']).default('dev'))
  .action(({ split }: { split: Split }) => console.log({
    ...scoreSyntax(corporaFolder(), split),
    litbankMentions: mentionRecall(readLitbank(corporaFolder(), split)),
    gumMentions: mentionRecall(readGum(corporaFolder(), split)),
  }))
  .parse();
