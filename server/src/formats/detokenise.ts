import type { Span } from '../base/span';
import type { Row } from './corpus';

/** A word's place in the text that was made of it. */
export interface PlacedWord extends Span {
  opensSentence: boolean;
  opensParagraph: boolean;
}

/** A longer word is a hash or an address, and its start says enough. */
const LONGEST_WORD = 200;

/** How the Penn Treebank and OntoNotes write some marks. */
const ESCAPES = new Map(Object.entries({
  '-LRB-': '(', '-RRB-': ')', '-LSB-': '[', '-RSB-': ']', '-LCB-': '{', '-RCB-': '}',
  '``': '“', '\'\'': '”', '`': '‘', '/.': '.', '/?': '?', '/-': '--',
}));

const OPENS_QUOTATION = /^[“‘]$/;
const NO_SPACE_AFTER = /^[([{“‘$£€-]$/;
const NO_SPACE_BEFORE = /^(?:[)\]}”’,;:%-]|[.!?]+|n['’]t|['’](?:[sdm]|ll|re|ve))$/i;

function readableForm({ form }: Row): string {
  return ESCAPES.get(form) ?? form.slice(0, LONGEST_WORD);
}

/** Running text from a corpus's words. Where the file does not give spaces and paragraphs, the marks suggest them. */
export function detokenise(rows: Row[], forms = rows.map(readableForm)): { text: string; words: PlacedWord[] } {
  const marks = curled(forms, rows);
  let text = '';
  const words = rows.map((row, index): PlacedWord => {
    const previous = index > 0 ? rows[index - 1] : undefined;
    const opensSentence = row.sentence !== previous?.sentence;
    const opensSpeech = opensSentence && row.spaceAfter === undefined && OPENS_QUOTATION.test(marks[index]);
    const opensParagraph = row.paragraph !== previous?.paragraph || opensSpeech;
    if (previous) {
      const spaced = previous.spaceAfter ?? !(NO_SPACE_AFTER.test(marks[index - 1]) || NO_SPACE_BEFORE.test(marks[index]));
      if (opensParagraph) text += '\n\n';
      else if (opensSentence || spaced) text += ' ';
    }
    text += forms[index];
    return { start: text.length - forms[index].length, end: text.length, opensSentence, opensParagraph };
  });
  return { text, words };
}

/** Gives each straight quotation mark its direction: by its place in the sentence, else by whether one is open. */
function curled(forms: string[], rows: Row[]): string[] {
  const open = new Set<string>();
  return forms.map((form, index) => {
    if (form !== '"' && form !== '\'') return form;
    const isEdge = (neighbour: number): boolean => rows[neighbour]?.sentence !== rows[index].sentence;
    const mayBePossessive = form === '\'' && /(?:s|in)$/.test(forms[index - 1]);
    const opens = isEdge(index - 1) || !(isEdge(index + 1) || open.has(form) || mayBePossessive);
    if (opens) open.add(form);
    else if (!mayBePossessive) open.delete(form);
    return opens ? '“' : '”';
  });
}
