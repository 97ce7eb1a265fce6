import type { Neighbourhood } from '../neighbourhood';

/** Whom a mention is linked to, and why. */
export interface Choice {
  partner: number;
  reasons: string[];
}

/** For each of a neighbourhood's mentions, its entity, known by the mention where its links end. */
export type Entities = number[];

/** The entities that the draft makes of the earlier blocks. Every other mention starts alone. */
export function draftEntities({ mentions, draft }: Neighbourhood): Entities {
  const entityOf = (mention: number): number => {
    const back = draft[mention]?.back;
    return back === undefined || back > mention ? mention : entityOf(mention - back);
  };
  return mentions.map((_, mention) => entityOf(mention));
}
