import { lastStartingBy, tally } from '../../base/collections';
import { counted, shorten } from '../../base/display';
import type { CastMember } from '../manuscript/cast';
import type { Character } from '../manuscript/manuscript';
import { type Chapter, OPENING } from './chapters';
import { type Html, html } from './html';
import { classesOf, type Mark } from './marks';

/** With so many chapters, a column has room for a number but not for a title. */
const MOST_TITLES = 12;
const LONGEST_LABEL = 26;

/** In pixels. A dot's area grows with its count. */
const [SMALLEST_DOT, LARGEST_DOT] = [3, 15];

export function anchorOf(chapter: number): string {
  return `chapter-${chapter + 1}`;
}

/** A table with a row for each of these people, and a dot wherever a chapter mentions them. */
export function presenceChart(people: CastMember[], chapters: Chapter[], marks: ReadonlyMap<Character, Mark>): Html {
  const rows = people.map(({ character }) => ({ mark: marks.get(character), counts: countsOf(character, chapters) }));
  const most = rows.flatMap(({ counts }) => [...counts.values()]).reduce((a, b) => Math.max(a, b), 1);
  const labels = chapters.length > MOST_TITLES ? numbersOf(chapters) : chapters.map(({ title }) => shorten(title, LONGEST_LABEL));
  const heads = chapters.map(({ title }, index) => {
    return html`<th scope="col"><a href="#${anchorOf(index)}" title="${title}">${labels[index]}</a></th>`;
  });
  const body = rows.flatMap(({ mark, counts }) => {
    if (!mark) return [];
    const cells = chapters.map((chapter) => {
      const count = counts.get(chapter);
      if (!count) return html`<td></td>`;
      const size = Math.round(SMALLEST_DOT + (LARGEST_DOT - SMALLEST_DOT) * Math.sqrt(count / most));
      const label = `${mark.name}, ${chapter.title}: ${counted(count, 'mention')}`;
      return html`<td title="${label}"><i role="img" aria-label="${counted(count, 'mention')}" style="--size:${size}px"></i></td>`;
    });
    return html`<tr class="c${mark.colour}"><th scope="row">${chooser(mark)}</th>${cells}</tr>\n`;
  });
  return html`<div class="wide" tabindex="0"><table class="chart${chapters.length > MOST_TITLES ? ' dense' : ''}">
<thead><tr><td></td>${heads}</tr></thead>\n<tbody>${body}</tbody></table></div>`;
}

/** A member's name as it looks in the text. A click on it singles the member out. */
export function chooser(mark: Mark): Html {
  return html`<label for="n${mark.number ?? ''}"><span class="${classesOf(mark)}" data-tag="${mark.number ?? ''}">${shorten(mark.name, LONGEST_LABEL)}</span></label>`;
}

/** The chapters' own numbers if most have one, lest a prologue put them all out by one. Else their places. */
function numbersOf(chapters: Chapter[]): string[] {
  const own = chapters.map(({ title }) => /\d+/.exec(title.slice(title.lastIndexOf('/') + 1))?.[0].replace(/^0+(?=\d)/, ''));
  if (2 * own.filter(Boolean).length > own.length) return own.map((number) => number ?? '–');
  return chapters.map((_, index) => String(index + Number(chapters[0].title !== OPENING)));
}

function countsOf({ appearances }: Character, chapters: Chapter[]): Map<Chapter, number> {
  return tally(appearances.flatMap(({ file, occurrences }) => {
    const own = chapters.filter((chapter) => chapter.file === file);
    return occurrences.map(({ start }) => own[lastStartingBy(own, start)]);
  }));
}
