import type { Lexicons } from '../../language/lexicons';
import type { Encode, Engine, Link, Ranked } from '../engine';
import { isExpletive } from '../expletive';
import type { Neighbourhood } from '../neighbourhood';
import { type Decision, decode, type DecoderModel } from './decoder';
import { FactFinder } from './facts';
import { Network, type NetworkWeights } from './network';
import { rankingOf, scoreCandidates } from './ranking';
import { Scene } from './scene';
import { SORT } from './sorts';

/** A first hover waits while the language model reads all that the second pass looks back on, so that is kept short. */
const READ_TOKENS = 200;

export interface RankerModel {
  network: NetworkWeights;
  decoder: DecoderModel;
  /** The weights of `confidenceEvidence`. */
  calibration: number[];
}

/**
 * Engines `fast` and, with a language model, `accurate`. In the first pass a network ranks each mention's candidates.
 * The second keeps those rankings and decides again, now that the earlier blocks' mentions have formed entities.
 */
export class RankerEngine implements Engine {
  readonly passes = 2;
  readonly draftTokens: number | undefined;
  private readonly network: Network;
  private readonly finder: FactFinder;

  constructor(private readonly model: RankerModel, lexicons: Lexicons, readonly encode?: Encode) {
    this.network = new Network(model.network);
    this.finder = new FactFinder(lexicons);
    this.draftTokens = encode && READ_TOKENS;
  }

  link(neighbourhood: Neighbourhood): Link[] {
    const scene = new Scene(neighbourhood, this.finder);
    const rankings = neighbourhood.ownDraft?.map((link) => link.odds?.ranking ?? [])
      ?? scoreCandidates(this.network, scene, !this.encode).map((scored) => rankingOf(scene, scored));
    return decode(this.model.decoder, scene, rankings).map((decision, own) => this.linkOf(scene, decision, rankings[own]));
  }

  private linkOf(scene: Scene, { anaphor, options }: Decision, ranking: Ranked[]): Link {
    const choices = options.map(({ partner, chance }) => ({ back: anaphor - partner, chance }));
    const { mention, sentence } = scene.facts[anaphor];
    const speaker = speakerOfYou(scene, anaphor);
    return {
      back: choices[0].back || undefined,
      expletive: choices[0].back === 0 && isExpletive(mention, sentence),
      odds: { ranking, choices, calibration: this.model.calibration },
      speaker: speaker < 0 ? undefined : anaphor - speaker,
    };
  }
}

/** The speaker that the narration names, else the same speech's "I"; -1 with neither, and for any mention but a quoted "you". */
function speakerOfYou(scene: Scene, anaphor: number): number {
  const { facts, neighbourhood: { first } } = scene;
  if (facts[anaphor].sort !== SORT.you || facts[anaphor].role !== 'quoted') return -1;
  const named = scene.speakerOf(anaphor);
  return named >= 0 ? named : facts.findIndex(({ sort, role }, index) => index >= first && sort === SORT.I && role === 'quoted');
}
