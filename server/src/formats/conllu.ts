// CoNLL-U, with mentions as CorefUD 1.0 writes them in the last column: Nedoluzhko et al., 2022.
import type { SemanticClass } from '../classes/types';
import { isCode } from '../language/tokens';
import { bracketsByRow } from './brackets';
import { ENTITY_FIELDS, NEW_DOCUMENT, readConllu } from './conllu-reader';
import { type CorpusDocument, type Dialect, type FoundMention, idOf, type LooseSentence, withoutBlankEnd } from './corpus';

const ENTITY_TYPES: Record<SemanticClass, string> = {
  PER: 'person', ORG: 'organization', GPE: 'place', FAC: 'place', LOC: 'place', OTHER: 'other',
};

/** These name the file's own entities, so they go with them. */
const OF_ENTITIES = /^(?:Entity|Bridge|SplitAnte|Split)=/;

export const CONLLU: Dialect = { read: readConllu, layOut, mark };

function layOut(name: string, sentences: LooseSentence[]): string[] {
  const id = idOf(name);
  return sentences.flatMap(({ opensParagraph, words }, index) => [
    ...index === 0 ? [`# newdoc id = ${id}`] : [],
    ...opensParagraph ? ['# newpar'] : [],
    // A slash would mark a translation.
    `# sent_id = ${id.replaceAll('/', '-')}-${index + 1}`,
    `# text = ${words.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form)).join('').trimEnd()}`,
    ...words.map(({ form, spaceAfter, token }) => {
      const { index: at, tag, head, relation } = token;
      const lemma = isCode(token) ? form : token.lemma;
      return [at + 1, form, lemma || '_', '_', tag, '_', head + 1, relation, '_', spaceAfter ? '_' : 'SpaceAfter=No'].join('\t');
    }),
    '',
  ]);
}

function mark({ lines, rows }: CorpusDocument, mentions: FoundMention[]): string[] {
  const bracketsAt = bracketsByRow(mentions, ({ entity, parts, head = 1, class: name }, part) => {
    const label = parts.length > 1 ? `e${entity}[${part + 1}/${parts.length}]` : `e${entity}`;
    return [`${label}-${ENTITY_TYPES[name]}-${head}`, label];
  });
  const marked = withoutBlankEnd(lines);
  rows.forEach(({ line }, row) => {
    const cut = lines[line].lastIndexOf('\t') + 1;
    const kept = lines[line].slice(cut).trim().split('|').filter((pair) => pair && pair !== '_' && !OF_ENTITIES.test(pair));
    const brackets = bracketsAt(row).join('');
    marked[line] = lines[line].slice(0, cut) + ((brackets ? [`Entity=${brackets}`, ...kept] : kept).join('|') || '_');
  });
  return [
    lines.find((line) => NEW_DOCUMENT.test(line)) ?? '# newdoc',
    '# global.Entity = eid-etype-head-other',
    ...marked.slice(marked.findIndex((line) => line.trim())).filter((line) => !NEW_DOCUMENT.test(line) && !ENTITY_FIELDS.test(line)),
    '',
  ];
}
