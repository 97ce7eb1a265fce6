import type { Neighbourhood } from '../neighbourhood';

/** The entities that the links so far make of a neighbourhood's mentions. */
export class Entities {
  private readonly partnerOf: (number | undefined)[];

  constructor({ mentions, draft }: Neighbourhood) {
    this.partnerOf = mentions.map((_, mention) => {
      const back = draft[mention]?.back;
      return back !== undefined && back <= mention ? mention - back : undefined;
    });
  }

  /** An entity is known by the mention where its links end. */
  of(mention: number): number {
    const partner = this.partnerOf[mention];
    return partner === undefined ? mention : this.of(partner);
  }

  link(mention: number, partner: number): void {
    this.partnerOf[mention] = partner;
  }
}

export interface Choice {
  partner: number;
  reasons: string[];
}
