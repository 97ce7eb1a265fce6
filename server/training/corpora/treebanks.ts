import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Split } from '../step';
import { type ConlluSentence, readSentences } from './conllu';

export function gumFiles(corpora: string, split: Split): string[] {
  const sections = readFileSync(join(corpora, 'gum', 'splits.md'), 'utf8').split(/^## /m);
  const ids = sections.find((section) => section.startsWith(`${split}\n`))?.match(/GUM_\w+/g) ?? [];
  // The list also names genres whose licence keeps them out of our data.
  return ids.map((id) => join(corpora, 'gum', 'dep', `${id}.conllu`)).filter(existsSync);
}

function ewtFiles(corpora: string, split: Split): string[] {
  const folder = join(corpora, 'ewt', 'not-to-release');
  return readFileSync(join(folder, 'file-lists', `files.${split}`), 'utf8').trim().split('\n').map((name) => join(folder, 'sources', name));
}

export function readGumTrees(corpora: string, split: Split): ConlluSentence[] {
  return gumFiles(corpora, split).flatMap(readSentences);
}

export function readTreebanks(corpora: string, split: Split): ConlluSentence[] {
  return [...readGumTrees(corpora, split), ...ewtFiles(corpora, split).flatMap(readSentences)];
}
