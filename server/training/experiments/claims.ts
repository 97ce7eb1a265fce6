import type { AlignedDocument } from '../aligned';
import { CORPORA, from } from './corpora';
import { bootstrap, type Estimate, type Figure } from './figure';
import { decimal, signed, table } from './markdown';

/** One measure of one system: ours, and the paper's. */
export interface Result {
  ours: Figure;
  paper: number;
}

/** That one result is higher than another. */
export interface Claim {
  says: string;
  higher: Result;
  lower: Result;
  documents: readonly AlignedDocument[];
}

export function verdictOn({ low, high }: Estimate): string {
  if (low > 0) return 'holds';
  return high < 0 ? 'reversed' : 'not shown';
}

/** Our figure, with the paper's in brackets. */
export function beside({ ours, paper }: Result, documents: readonly AlignedDocument[]): string {
  return `${decimal(ours(documents))} (${decimal(paper)})`;
}

/** Each claim's difference in each corpus. Both systems are scored on the same draws, so the intervals are paired. */
export function claimsTable(claims: readonly Claim[]): string {
  return table(['Claim', 'Paper', ...CORPORA], claims.map(({ says, higher, lower, documents }) => [
    says,
    signed(higher.paper - lower.paper),
    ...CORPORA.map((corpus) => {
      const difference = bootstrap((sample) => higher.ours(sample) - lower.ours(sample), from(corpus, documents));
      return `${signed(difference.value)} [${signed(difference.low)}, ${signed(difference.high)}] ${verdictOn(difference)}`;
    }),
  ]));
}
