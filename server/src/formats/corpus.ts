import type { SemanticClass } from '../classes/types';
import type { Token } from '../language/types';
import type { CorpusFormat } from './names';

/** Indices, both included. */
export interface Stretch {
  first: number;
  last: number;
}

/** A line that can hold a mention's brackets: a word, or one of CoNLL-U's empty nodes. */
export interface Row {
  form: string;
  /** Index among the document's lines. */
  line: number;
  /** How many words of the document come before it. */
  word: number;
  /** 0 for a word. The empty nodes between two words count from 1. */
  empty: number;
  /** Rows of one sentence have the same number, and so do those of one paragraph. */
  sentence: number;
  paragraph: number;
  /** Absent if the format does not say. */
  spaceAfter?: boolean;
}

export interface MarkedMention {
  entity: string;
  /** CorefUD's `etype`, such as "person". */
  type?: string;
  /** Of rows. A discontinuous mention has several. */
  parts: Stretch[];
  /** The position of its head among its rows, from 1. */
  head?: number;
}

export interface FoundMention extends MarkedMention {
  class: SemanticClass;
}

export interface CorpusDocument {
  format: CorpusFormat;
  /** Empty if the file gives none. */
  name: string;
  /** Its share of the file, and the index there of the first line. */
  lines: string[];
  firstLine: number;
  rows: Row[];
  /** In the order of their opening brackets. */
  mentions: MarkedMention[];
}

/** A parsed sentence that has no rows yet. */
export interface LooseSentence {
  opensParagraph: boolean;
  words: { form: string; spaceAfter: boolean; token: Token }[];
}

/** What sets one corpus format apart. */
export interface Dialect {
  read(lines: string[]): CorpusDocument[];
  /** The lines of a new document without mentions. */
  layOut(name: string, sentences: LooseSentence[]): string[];
  /** The document's lines, with these mentions in place of its own. */
  mark(document: CorpusDocument, mentions: FoundMention[]): string[];
}

/** A fault in a corpus file. */
export class LineError extends Error {
  /** Counted from 1. */
  readonly line: number;

  constructor(index: number, cause: string) {
    super(cause);
    this.line = index + 1;
  }
}

export function wordsIn({ rows }: CorpusDocument): Row[] {
  return rows.filter((row) => !row.empty);
}

export function withoutBlankEnd(lines: string[]): string[] {
  return lines.slice(0, lines.findLastIndex((line) => line.trim()) + 1);
}

/** A name as both formats can hold it: white space would part columns, and a leading "#" would make a row a comment. */
export function idOf(name: string): string {
  return name.replace(/^#|\s/g, '_');
}

/** Gives each document its lines, up to the next one's first. */
export function withLines(documents: Omit<CorpusDocument, 'lines'>[], lines: string[]): CorpusDocument[] {
  return documents.map((document, index) => ({ ...document, lines: lines.slice(document.firstLine, documents[index + 1]?.firstLine) }));
}
