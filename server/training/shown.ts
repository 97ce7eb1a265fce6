import { Analysis } from '../src/analysis/analysis';
import { antecedentOf, type Occurrence } from '../src/analysis/chain';
import { NO_PAUSE } from '../src/analysis/pause';
import type { Resolver } from '../src/analysis/resolver';
import { type AlignedDocument, mergedEntities } from './aligned';

export interface Shown {
  occurrence: Occurrence;
  antecedent: Occurrence | undefined;
  /** The gold entity of the mention; undefined if the corpus does not mark it. */
  entity: number | undefined;
  right: boolean;
}

export async function occurrencesIn(text: string, resolver: Resolver): Promise<Occurrence[]> {
  return (await new Analysis(resolver).update(text, 'plaintext').final.whole(NO_PAUSE)).occurrences;
}

/** What a reader is shown for each mention, and whether it is right. */
export async function shownIn(document: AlignedDocument, resolver: Resolver): Promise<Shown[]> {
  const { gold, entityOf } = document;
  const referents = mergedEntities(document);
  return (await occurrencesIn(gold.text, resolver)).map((occurrence) => {
    const antecedent = antecedentOf(occurrence);
    const entity = entityOf[occurrence.index];
    const right = entity !== undefined && antecedent !== undefined && referents[occurrence.index] === referents[antecedent.index];
    return { occurrence, antecedent, entity, right };
  });
}
