import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { formatOf } from '../../server/src/host/files';
import type { Format } from '../../server/src/text/block';

export interface Input {
  name: string;
  file: string;
  format: Format;
  text: string;
  /** Counted between spaces, as the peers count them. */
  words: number;
}

export const NOVEL = 'pride-and-prejudice';
export const LONG_NOVEL = 'war-and-peace';

/** Where the cursor is put, in percent of a text's pronouns. */
export const PLACES = [10, 50, 95];

const WORD = /\S+/g;

/** The offsets of a text's commonest pronouns. */
export function pronounsIn(text: string): number[] {
  return [...text.matchAll(/(?<=\s)(?:he|she|it|they)(?=\s)/g)].map(({ index }) => index);
}

export function pronounAt(text: string, percent: number): number {
  const pronouns = pronounsIn(text);
  return pronouns[Math.floor(pronouns.length * percent / 100)];
}

export function evenlySpaced(offsets: number[], count: number): number[] {
  return Array.from({ length: count }, (_, index) => offsets[Math.floor(offsets.length * index / count)]);
}

export class Inputs {
  readonly all: Input[];
  /** The 2,000-word file that books are compared with, and that the peers read. */
  readonly chapter: Input;
  /** Enough to have an engine load all its models. */
  readonly sentence: Input;
  /** The books of LitBank's test split, the shortest first. */
  readonly books: Input[];

  constructor(readonly shared: string, readonly scratch: string) {
    const documents = readdirSync(join(shared, 'documents')).filter((name) => name !== 'README.md');
    const litbank = join(shared, 'corpora', 'litbank');
    this.books = readFileSync(join(litbank, 'splits', 'test.ids'), 'utf8').trim().split('\n')
      .map((id) => read(join(litbank, 'original', id.replace('_brat.tsv', '.txt'))))
      .sort((a, b) => a.words - b.words);

    const { text } = this.books.find(({ name }) => name === '730_oliver_twist')!;
    const secondChapter = text.slice(text.indexOf('CHAPTER II'));
    this.chapter = this.write('chapter.txt', firstWords(secondChapter, 2000));
    this.sentence = this.write('sentence.txt', 'Maria thanked the captain when she left.');
    const page = this.write('page.txt', firstWords(secondChapter, 300));
    this.all = [page, this.chapter, ...documents.map((name) => read(join(shared, 'documents', name))), ...this.books];
  }

  named(wanted: string): Input {
    const input = this.all.find(({ name }) => name === wanted);
    if (!input) throw new Error(`There is no input ${wanted}. Choose from ${this.all.map(({ name }) => name).join(', ')}.`);
    return input;
  }

  firstTenthOf({ file, text, words }: Input): Input {
    return this.write(`tenth-of-${parse(file).base}`, firstWords(text, Math.round(words / 10)));
  }

  private write(name: string, text: string): Input {
    writeFileSync(join(this.scratch, name), text);
    return read(join(this.scratch, name));
  }
}

function read(file: string): Input {
  const text = readFileSync(file, 'utf8');
  return { name: parse(file).name, file, format: formatOf(file), text, words: text.match(WORD)!.length };
}

function firstWords(text: string, count: number): string {
  return text.slice(0, [...text.matchAll(WORD)][count].index);
}
