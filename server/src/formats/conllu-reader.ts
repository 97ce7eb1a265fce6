import { append } from '../base/collections';
import { shorten } from '../base/display';
import { OpenBrackets } from './brackets';
import { type CorpusDocument, LineError, type MarkedMention, withLines } from './corpus';

export const NEW_DOCUMENT = /^#\s*newdoc(?:\s+id\s*=(.*)|\s*)$/s;
export const ENTITY_FIELDS = /^#\s*global\.Entity\s*=(.*)/;
const NEW_PARAGRAPH = /^#\s*newpar\b/;
const SPEAKER = /^#\s*speaker\s*=/;

const COLUMNS = 10;
const ID = /^(\d+)(?:-(\d+)|\.([1-9]\d*))?$/;
/** `(e7-person-2` opens a mention, `e7)` closes it, and `(e7-person-1)` does both. */
const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/gy;
/** `e7[1/2]` is the first of a discontinuous mention's two parts. */
const PART = /^(.+)\[(\d+)\/(\d+)\]$/;

export function readConllu(lines: string[]): CorpusDocument[] {
  const readers: DocumentReader[] = [];
  let fields = ['eid', 'etype', 'head'];
  for (const { first, sentence } of sentencesIn(lines)) {
    const commented = (pattern: RegExp): string[] | undefined => sentence.find((line) => pattern.test(line))?.match(pattern) ?? undefined;
    fields = commented(ENTITY_FIELDS)?.[1].trim().split('-') ?? fields;
    const heading = commented(NEW_DOCUMENT);
    if (heading || readers.length === 0) readers.push(new DocumentReader(heading?.[1]?.trim() ?? '', first));
    readers[readers.length - 1].addSentence(sentence, first, fields);
  }
  return withLines(readers.map((reader) => reader.finish()), lines);
}

/** Each run of lines that are not blank, with the index of its first. */
function* sentencesIn(lines: string[]): Generator<{ first: number; sentence: string[] }> {
  let first = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (lines[end]?.trim()) continue;
    if (end > first) yield { first, sentence: lines.slice(first, end) };
    first = end + 1;
  }
}

class DocumentReader {
  private readonly document: Omit<CorpusDocument, 'lines'>;
  private readonly brackets = new OpenBrackets();
  /** Discontinuous mentions, by the label of the part that they await. */
  private readonly unfinished = new Map<string, { mention: MarkedMention; line: number }[]>();
  private words = 0;
  private paragraph = 0;
  private speaker: string | undefined;

  constructor(name: string, firstLine: number) {
    this.document = { format: 'conllu', name, firstLine, rows: [], mentions: [] };
  }

  /**
   * @param sentence The index in the file of its first line, which also serves as its number.
   * @param fields What the values in an opening bracket mean.
   */
  addSentence(lines: string[], sentence: number, fields: string[]): void {
    const { rows, firstLine } = this.document;
    const speaker = lines.find((line) => SPEAKER.test(line));
    // In speech, each speaker's turn is a paragraph.
    if (speaker !== this.speaker || lines.some((line) => NEW_PARAGRAPH.test(line))) this.paragraph++;
    this.speaker = speaker;
    const before = this.words;
    // A contraction has a line of its own ("3-4 don't"), which says whether a space follows its last word.
    let contraction = { last: 0, spaceAfter: true };
    for (const [index, text] of lines.entries()) {
      if (text.startsWith('#')) continue;
      const line = sentence + index;
      const { id, last, empty, form, misc } = columnsOf(text, line);
      const expected = this.words - before + (empty ? 0 : 1);
      if (id !== expected) throw new LineError(line, `the word's number is ${id}, and should be ${expected}`);
      const spaced = !misc.includes('SpaceAfter=No');
      if (last) {
        contraction = { last, spaceAfter: spaced };
        continue;
      }
      const entities = misc.find((pair) => pair.startsWith('Entity='));
      if (entities) this.addBrackets(entities.slice('Entity='.length), fields, line);
      const spaceAfter = spaced && (id === contraction.last ? contraction.spaceAfter : id > contraction.last);
      rows.push({ form, line: line - firstLine, word: this.words, empty, sentence, paragraph: this.paragraph, spaceAfter });
      if (!empty) this.words++;
    }
  }

  finish(): Omit<CorpusDocument, 'lines'> {
    this.brackets.checkAllClosed();
    for (const [label, [first]] of this.unfinished) if (first) throw new LineError(first.line, `the part ${label} of this mention never comes`);
    return this.document;
  }

  private addBrackets(value: string, fields: string[], line: number): void {
    const brackets = [...value.matchAll(BRACKET)];
    if (brackets.map(([bracket]) => bracket).join('') !== value) {
      throw new LineError(line, `Entity is "${shorten(value)}", and not brackets such as "(e1-person-1)"`);
    }
    const row = this.document.rows.length;
    for (const [, opening, alone, closing] of brackets) {
      if (closing) {
        this.brackets.close(closing, row, line);
        continue;
      }
      const values = opening.split('-');
      // GUM calls the id GRP.
      const label = values[Math.max(fields.indexOf('eid'), fields.indexOf('GRP'))];
      if (!label) throw new LineError(line, `"(${shorten(opening)}" has no eid where "# global.Entity" puts it`);
      const mention = this.mentionFor(label, line);
      mention.parts.push(this.brackets.push(label, row, line));
      mention.type = values[fields.indexOf('etype')];
      mention.head = Number(values[fields.indexOf('head')]) || undefined;
      if (alone) this.brackets.close(label, row, line);
    }
  }

  /** A new mention, unless the label is that of a later part. */
  private mentionFor(label: string, line: number): MarkedMention {
    const [, entity = label, part = '1', parts = '1'] = PART.exec(label) ?? [];
    const mention = part === '1' ? { entity, parts: [] } : this.unfinished.get(label)?.pop()?.mention;
    if (!mention) throw new LineError(line, `${label} continues a mention that has not begun`);
    if (part === '1') this.document.mentions.push(mention);
    if (part !== parts) append(this.unfinished, `${entity}[${Number(part) + 1}/${parts}]`, { mention, line });
    return mention;
  }
}

function columnsOf(text: string, line: number): { id: number; last: number; empty: number; form: string; misc: string[] } {
  const columns = text.split('\t');
  if (columns.length !== COLUMNS) throw new LineError(line, `CoNLL-U has ${COLUMNS} columns parted by tabs, and this line has ${columns.length}`);
  const [, id, last = 0, empty = 0] = ID.exec(columns[0]) ?? [];
  if (!id) throw new LineError(line, `"${shorten(columns[0])}" is no word's number, such as 3, 3-4 or 3.1`);
  if (!columns[1].trim()) throw new LineError(line, 'the word is blank');
  return { id: Number(id), last: Number(last), empty: Number(empty), form: columns[1], misc: columns[COLUMNS - 1].trim().split('|') };
}
