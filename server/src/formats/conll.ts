// CoNLL-2012: Pradhan et al., 2012, section 4.3. Brackets are read as the reference scorer reads them.
import { shorten } from '../base/display';
import { bracketsByRow, OpenBrackets } from './brackets';
import {
  type CorpusDocument, type Dialect, type FoundMention, idOf, LineError, type LooseSentence, withLines, withoutBlankEnd,
} from './corpus';

const BEGIN = /^#\s*begin document\b/;
const END = /^#\s*end document\b/;
const NAME_AND_PART = /^\((.*)\);?(?:\s*part\s+(\d+))?$/;
const BRACKET = /(\(\d+\)?|\d+\))\|?/gy;
const NOTHING = /^[-_*]$/;
const WORD_COLUMN = 3;
const SPEAKER_COLUMN = 9;

/** LitBank leaves the last column empty where no mention starts or ends. */
const EMPTY_LAST_COLUMN = /_\t$/;

export const CONLL: Dialect = { read, layOut, mark };

function read(lines: string[]): CorpusDocument[] {
  const documents: Omit<CorpusDocument, 'lines'>[] = [];
  let open: DocumentReader | undefined;
  for (const [index, line] of lines.entries()) {
    if (BEGIN.test(line)) {
      if (open) throw new LineError(index, 'a document begins before "#end document" has ended the last one');
      open = new DocumentReader(nameIn(line), documents.length > 0 ? index : 0);
    } else if (END.test(line)) {
      if (!open) throw new LineError(index, '"#end document" ends no document');
      documents.push(open.finish());
      open = undefined;
    } else if (!line.trim()) {
      open?.endSentence();
    } else if (!line.startsWith('#')) {
      if (!open) throw new LineError(index, 'CoNLL-2012 needs a "#begin document" line before this one');
      open.addRow(columnsOf(line), index);
    }
  }
  if (open) throw new LineError(withoutBlankEnd(lines).length - 1, 'the file ends without "#end document"');
  return withLines(documents, lines);
}

/** Each part of a text is a document. */
function nameIn(line: string): string {
  const written = line.replace(BEGIN, '').trim();
  const [, name = written, part = '0'] = NAME_AND_PART.exec(written) ?? [];
  return Number(part) > 0 ? `${name}/${Number(part)}` : name;
}

function columnsOf(line: string): string[] {
  const columns = line.trim().split(/[ \t]+/);
  return EMPTY_LAST_COLUMN.test(line) ? [...columns, '-'] : columns;
}

class DocumentReader {
  private readonly document: Omit<CorpusDocument, 'lines'>;
  private readonly brackets = new OpenBrackets();
  private sentence = 0;
  private paragraph = 0;
  private speaker: string | undefined;
  /** How many columns the rows of this sentence have. */
  private width: number | undefined;

  constructor(name: string, firstLine: number) {
    this.document = { format: 'conll', name, firstLine, rows: [], mentions: [] };
  }

  addRow(columns: string[], line: number): void {
    const { rows, firstLine } = this.document;
    const { length } = columns;
    if (length < 2) throw new LineError(line, 'a row needs a word and, last, a coreference column');
    if (this.width === undefined) this.beginSentence(columns);
    if (length !== this.width) throw new LineError(line, `the row has ${length} columns, but the one above has ${this.width}`);
    if (!NOTHING.test(columns[length - 1])) this.addBrackets(columns[length - 1], line);
    // A file with fewer columns than the standard's has its word just before the brackets. A no-break space is no word.
    const form = columns[Math.min(WORD_COLUMN, length - 2)].trim() || '_';
    rows.push({ form, line: line - firstLine, word: rows.length, empty: 0, sentence: this.sentence, paragraph: this.paragraph });
  }

  endSentence(): void {
    this.width = undefined;
  }

  finish(): Omit<CorpusDocument, 'lines'> {
    this.brackets.checkAllClosed();
    return this.document;
  }

  /** In speech, each speaker's turn is a paragraph. */
  private beginSentence(columns: string[]): void {
    const speaker = columns.slice(0, -1).at(SPEAKER_COLUMN);
    if (speaker !== this.speaker) this.paragraph++;
    this.sentence++;
    this.speaker = speaker;
    this.width = columns.length;
  }

  private addBrackets(column: string, line: number): void {
    const { rows, mentions } = this.document;
    const brackets = [...column.matchAll(BRACKET)].map(([, bracket]) => bracket);
    if (brackets.join('') !== column.replaceAll('|', '')) {
      throw new LineError(line, `the last column is "${shorten(column)}", and not "-" or brackets such as "(1|(2)"`);
    }
    const isOpening = (bracket: string): boolean => bracket.startsWith('(');
    for (const bracket of [...brackets.filter(isOpening), ...brackets.filter((other) => !isOpening(other))]) {
      const entity = bracket.replace(/[()]/g, '');
      if (isOpening(bracket)) mentions.push({ entity, parts: [this.brackets.push(entity, rows.length, line)] });
      if (bracket.endsWith(')')) this.brackets.close(entity, rows.length, line);
    }
  }
}

function layOut(name: string, sentences: LooseSentence[]): string[] {
  const id = idOf(name);
  const rowsOf = ({ words }: LooseSentence): string[] => words.map(({ form, token }, index) => (
    [id, 0, index, form.replace(/\s/g, '_'), token.tag, '*', '-', '-', '-', '-', '*', '-'].join('\t')
  ));
  return [`#begin document (${id}); part 000`, ...sentences.flatMap((sentence) => [...rowsOf(sentence), '']), '#end document'];
}

function beforeLastColumn(line: string): string {
  if (EMPTY_LAST_COLUMN.test(line)) return line;
  const columns = columnsOf(line);
  return line.trimEnd().slice(0, -columns[columns.length - 1].length);
}

function mark({ lines, rows }: CorpusDocument, mentions: FoundMention[]): string[] {
  const bracketsAt = bracketsByRow(mentions, ({ entity }) => [entity, entity]);
  const marked = withoutBlankEnd(lines);
  rows.forEach(({ line }, row) => {
    marked[line] = beforeLastColumn(lines[line]) + (bracketsAt(row).join('|') || '-');
  });
  return marked;
}
