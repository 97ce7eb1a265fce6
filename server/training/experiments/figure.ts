import { type Fraction, sum } from '../../src/metrics/counts';
import type { AlignedDocument } from '../aligned';
import { memoised } from '../../src/base/memo';
import { seededRandom } from '../random';

const RESAMPLES = 2000;
/** What a 95% interval leaves out at each end. */
const TAIL = 0.025;

/** A measure of some documents, among which one may be several times. */
export type Figure<Document = AlignedDocument> = (documents: readonly Document[]) => number;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A percentage of what the documents hold together. Each document is counted only when first asked for. */
export function share<Document = AlignedDocument>(count: (document: Document) => Fraction): Figure<Document> {
  const countOf = memoised(count);
  return (documents) => 100 * sum(documents, (document) => countOf(document).part) / sum(documents, (document) => countOf(document).whole);
}

export function fractionOf<Item>(items: readonly Item[], test: (item: Item) => boolean): Fraction {
  return { part: items.filter(test).length, whole: items.length };
}

/** A figure with its 95% percentile interval, from drawing the documents again with replacement. */
export function bootstrap<Document>(figure: Figure<Document>, documents: readonly Document[]): Estimate {
  const random = seededRandom();
  const resample = (): Document[] => documents.map(() => documents[Math.floor(random() * documents.length)]);
  const values = Float64Array.from({ length: RESAMPLES }, () => figure(resample())).sort();
  const outside = Math.floor(TAIL * RESAMPLES);
  return { value: figure(documents), low: values[outside], high: values[RESAMPLES - 1 - outside] };
}
