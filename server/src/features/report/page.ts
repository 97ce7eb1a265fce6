import type { Pause } from '../../analysis/pause';
import { counted } from '../../base/display';
import { type CastMember, castOf } from '../manuscript/cast';
import { CAST_GROUPS } from '../manuscript/cast-groups';
import type { Character, Manuscript, UnreadFile } from '../manuscript/manuscript';
import { chaptersOf } from './chapters';
import { anchorOf, chooser, presenceChart } from './chart';
import { type Html, html } from './html';
import { type Mark, marksFor } from './marks';
import { styleFor } from './style';
import { markedText } from './text';

const MOST_CHARTED = 40;

/** A longer list starts folded, lest it bury the text. */
const LONGEST_OPEN = 25;

/** What a report says of itself. */
interface Colophon {
  title: string;
  engine: string;
  /** Why it covers what it does, if that needs saying. */
  scope?: string;
  unread: UnreadFile[];
}

/** One page that needs nothing else, and whose policy lets it load and run nothing. */
export async function reportPage(manuscript: Manuscript, colophon: Colophon, pause: Pause): Promise<string> {
  const { files, characters } = manuscript;
  const { title, engine, scope = '', unread } = colophon;
  const cast = await castOf(manuscript, pause);
  const chapters = await chaptersOf(files, pause);
  const marks = marksFor(cast, characters);
  const people = ['people', 'unnamed'].flatMap((wanted) => cast.filter(({ group }) => group === wanted));
  const sections: Html[] = [];
  for (const [index, chapter] of chapters.entries()) {
    const text = await markedText(chapter, manuscript, marks, pause);
    sections.push(html`<section id="${anchorOf(index)}"><h3>${chapter.title}</h3>\n<div class="text">${text}</div></section>\n`);
  }
  await pause();

  return html`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${styleFor(cast.length)}</style>
</head>
<body>
<h1>${title}</h1>
<p class="note">${counted(files.length, 'file')}, read by Antecedent’s ${engine} engine. Every link is an estimate, and some are wrong. ${scope}</p>
${unread.map(({ name, cause }) => html`<p role="alert"><strong>Left out:</strong> ${name}: ${cause}</p>\n`)}
<h2>Who is in which chapter</h2>
${people.length === 0
  ? html`<p class="note">No people were found.</p>`
  : html`<p class="note">The larger the dot, the more often a person is mentioned, whether present or only spoken of.
${people.length > MOST_CHARTED ? `These are the first ${MOST_CHARTED} people of the cast.` : ''}</p>
${presenceChart(people.slice(0, MOST_CHARTED), chapters, marks)}`}
<h2>Cast</h2>
<input type="radio" name="chosen" id="everyone" aria-label="Show everyone" checked><label id="everyone-again" for="everyone">Show everyone</label>
${Object.entries(CAST_GROUPS).map(([group, heading]) => castTable(heading, cast.filter((member) => member.group === group), marks))}
<h2>Text</h2>
<p class="note">A number after a word is its number in the cast. Letters mark the other chains of a chapter.
Point at a word to see whom it means, or click a name above to single it out.</p>
${sections}</body>
</html>
`.source;
}

function castTable(heading: string, members: CastMember[], marks: ReadonlyMap<Character, Mark>): Html {
  if (members.length === 0) return html``;
  const rows = members.flatMap(({ name, aliases, pronouns, character }) => {
    const mark = marks.get(character);
    if (!mark) return [];
    const button = html`<input type="radio" name="chosen" id="n${mark.number ?? ''}" aria-label="Single out ${name}">`;
    const details = html`<td class="count">${character.occurrences.length.toLocaleString('en')}</td><td>${pronouns ?? ''}</td><td>${aliases.join(', ')}</td>`;
    return html`<tr><th scope="row">${button}${chooser(mark)}</th>${details}</tr>\n`;
  });
  return html`<details${members.length > LONGEST_OPEN ? '' : ' open'}><summary>${heading} <small>${members.length}</small></summary>
<table class="cast"><thead><tr><th>Name</th><th class="count">Mentions</th><th>Pronouns</th><th>Also called</th></tr></thead>
<tbody>${rows}</tbody></table></details>\n`;
}
