import { softmax } from '../../base/softmax';
import type { Ranked } from '../engine';
import { candidatesOf } from './candidates';
import type { Embedded, Network } from './network';
import { PAIR_FEATURES, PairEvidence } from './pair-evidence';
import type { Scene } from './scene';

/** Without a language model, a linear score picks this many candidates for the network, at most. */
const MOST_UNPRUNED = 10;
/** A candidate whose linear score is this far below the best is pruned in any case. */
const PRUNING_GAP = 4.5;
const LEAST_CHANCE = 0.002;

interface Scored {
  /** The first entry is "no antecedent", for which the mention itself stands. */
  candidates: number[];
  scores: [any: number, phrase: number][];
}

/** The places of the candidates that are worth the network's time. Place -1 is "no antecedent". */
function mostPromising(count: number, roughScore: (place: number) => number): number[] {
  const hopeful: { place: number; score: number }[] = [];
  let highest = roughScore(-1);
  for (let place = 0; place < count; place++) {
    const score = roughScore(place);
    if (score > highest - PRUNING_GAP) hopeful.push({ place, score });
    highest = Math.max(highest, score);
  }
  const kept = hopeful.filter(({ score }) => score > highest - PRUNING_GAP);
  return (kept.length > MOST_UNPRUNED ? kept.sort((a, b) => b.score - a.score).slice(0, MOST_UNPRUNED) : kept).map(({ place }) => place);
}

/** The network's scores for each mention of the scene's last passage. */
export function scoreCandidates(network: Network, scene: Scene, prunes: boolean): Scored[] {
  const { facts, neighbourhood: { first, vectors } } = scene;
  const evidence = new PairEvidence(scene);
  const embedded: Embedded[] = new Array(facts.length);
  const embed = (mention: number): Embedded => (
    embedded[mention] ??= network.embed(facts[mention].features, vectors.at(mention - facts.length))
  );
  return facts.slice(first).map(({ sort }, own) => {
    const anaphor = first + own;
    const all = candidatesOf(scene, anaphor);
    const rows = evidence.rowsFor(anaphor, all);
    const candidateAt = (place: number): Embedded | undefined => place < 0 ? undefined : embed(all[place]);
    const roughScore = (place: number): number => network.roughScore(sort, candidateAt(place), rows, (place + 1) * PAIR_FEATURES);
    const kept = prunes ? mostPromising(all.length, roughScore) : all.map((_, place) => place);
    if (kept.length === 0) return { candidates: [anaphor], scores: [[0, 0]] };
    return {
      candidates: [anaphor, ...kept.map((place) => all[place])],
      scores: [-1, ...kept].map((place) => network.score(embed(anaphor), candidateAt(place), rows, (place + 1) * PAIR_FEATURES)),
    };
  });
}

/** The candidates that have a chance, after "no antecedent". */
export function rankingOf({ facts }: Scene, { candidates, scores }: Scored): Ranked[] {
  const any = softmax(scores.map(([score]) => score));
  const phrase = softmax(scores.map(([, score], place) => place > 0 && facts[candidates[place]].isPronoun ? -Infinity : score));
  return candidates
    .map((candidate, place) => ({ back: candidates[0] - candidate, any: any[place], phrase: phrase[place] }))
    .filter((ranked) => ranked.back === 0 || ranked.any + ranked.phrase > LEAST_CHANCE);
}
