import type { Span } from '../base/span';
import { type Change, changeBetween } from '../text/change';
import { countWords, findQuote, widened } from './quotes';

/** Finds quotes in one version of a text. What the finder of an earlier version knew, it seeks again only around the change. */
export class QuoteFinder {
  private readonly places = new Map<string, Span[]>();
  private readonly earlier: { places: Map<string, Span[]>; change: Change } | undefined;

  constructor(readonly text: string, earlier?: QuoteFinder) {
    if (earlier?.places.size) this.earlier = { places: earlier.places, change: changeBetween(earlier.text, text) };
  }

  find(quote: string): Span[] {
    const known = this.earlier?.places.get(quote);
    const found = this.places.get(quote)
      ?? (this.earlier && known ? this.afterChange(quote, known, this.earlier.change) : findQuote(this.text, quote));
    this.places.set(quote, found);
    return found;
  }

  private afterChange(quote: string, known: Span[], change: Change): Span[] {
    const reach = countWords(quote) + 1;
    const splitsLetter = /[\uD800-\uDBFF]/.test(this.text.charAt(change.start - 1));
    const touched = widened(this.text, { start: change.start - Number(splitsLetter), end: change.end }, reach);
    const read = widened(this.text, touched, reach);
    const moved = (spans: Span[], shift: number): Span[] => spans.map(({ start, end }) => ({ start: start + shift, end: end + shift }));
    const isTouched = ({ start }: Span): boolean => touched.start <= start && start < touched.end;
    return [
      ...known.filter(({ start }) => start < touched.start),
      ...moved(findQuote(this.text.slice(read.start, read.end), quote), read.start).filter(isTouched),
      ...moved(known, change.shift).filter(({ start }) => start >= touched.end),
    ];
  }
}
