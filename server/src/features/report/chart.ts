import { lastStartingBy, tally } from '../../analysis/collections';
import { counted, shorten } from '../../base/display';
import type { CastMember } from '../cast';
import type { Character } from '../manuscript';
import type { Chapter } from './chapters';
import { type Html, html } from './html';
import { classesOf, type Mark } from './marks';

/** With so many chapters, a column has room for a number but not for a title. */
const MOST_TITLES = 12;
const LONGEST_TITLE = 24;

/** In pixels. A dot's area grows with its count. */
const [SMALLEST_DOT, LARGEST_DOT] = [3, 15];

export function anchorOf(chapter: number): string {
  return `chapter-${chapter + 1}`;
}

/** A table with a row for each of these people, and a dot wherever a chapter mentions them. */
export function presenceChart(people: CastMember[], chapters: Chapter[], marks: ReadonlyMap<Character, Mark>): Html {
  const rows = people.map(({ character }) => ({ mark: marks.get(character), counts: countsOf(character, chapters) }));
  const most = rows.flatMap(({ counts }) => [...counts.values()]).reduce((a, b) => Math.max(a, b), 1);
  const heads = chapters.map(({ title }, index) => {
    const label = chapters.length > MOST_TITLES ? index + 1 : shorten(title, LONGEST_TITLE);
    return html`<th scope="col"><a href="#${anchorOf(index)}" title="${title}">${label}</a></th>`;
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
  return html`<label for="n${mark.number ?? ''}"><span class="${classesOf(mark)}" data-tag="${mark.number ?? ''}">${shorten(mark.name)}</span></label>`;
}

function countsOf({ appearances }: Character, chapters: Chapter[]): Map<Chapter, number> {
  return tally(appearances.flatMap(({ file, occurrences }) => {
    const own = chapters.filter((chapter) => chapter.file === file);
    return occurrences.map(({ start }) => own[lastStartingBy(own, start)]);
  }));
}
