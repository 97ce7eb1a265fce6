import { linkPassages } from '../../src/analysis/links';
import { Neighbourhood } from '../../src/engines/neighbourhood';
import { AS_LEARNED, type Decision, decode, type DecoderModel, entityPlace, forEachTerm, untrainedWeights } from '../../src/engines/ranker/decoder';
import { RankerEngine } from '../../src/engines/ranker/engine';
import { BY_PRONOUNS, BY_SUBJECTS, kindAndCount, shownAmong, UNGENDERED, UNGENDERED_NAME } from '../../src/engines/ranker/entity-evidence';
import { FactFinder } from '../../src/engines/ranker/facts';
import type { NetworkWeights } from '../../src/engines/ranker/network';
import { Scene } from '../../src/engines/ranker/scene';
import { SORT, SORTS } from '../../src/engines/ranker/sorts';
import { loadLexicons } from '../../src/host/language';
import { neighbourhoodsOf } from '../aligned';
import { type Alternative, learnChoices } from '../learners/choices';
import { type LabelledText, VERDICT } from './labelled';

const PENALTY = 10;

/**
 * What "they" gains for a person who may go by it, from each count on. Chosen on held-out text. Learning counts each link once,
 * but a plural that captures a person's "they" keeps all that follow. And LitBank, which marks no things, makes a first "they" too likely.
 */
const AFTER_THEY = { 0: -1, 2: 2, 3: 4, 5: 4, 9: 4, 17: 4 };
const AFTER_SUBJECTS = { 3: 2, 5: 4, 9: 4, 17: 4 };

function favourSingularThey(weights: Float32Array): Float32Array {
  const add = (feature: number, kind: number, gains: Record<number, number>): void => {
    for (const [count, gain] of Object.entries(gains)) weights[entityPlace(SORT.they, feature, kindAndCount(kind, Number(count)))] += gain;
  };
  add(BY_PRONOUNS, UNGENDERED, AFTER_THEY);
  add(BY_PRONOUNS, UNGENDERED_NAME, AFTER_THEY);
  add(BY_SUBJECTS, UNGENDERED_NAME, AFTER_SUBJECTS);
  return weights;
}

/** An entity is right if the phrase that a pronoun would be shown is; otherwise, if the member that the network likes best is. */
function alternativesOf(text: LabelledText, scene: Scene, offset: number, { anaphor, options }: Decision): Alternative[] {
  const verdicts = options.map(({ partner, members }) => {
    if (partner === anaphor) return VERDICT.wrong;
    const shown = scene.facts[anaphor].isPronoun ? shownAmong(scene, anaphor, members) : -1;
    const verdictOn = (member: number): number => text.verdict(offset + anaphor, offset + member);
    return shown >= 0 && verdictOn(shown) === VERDICT.right ? VERDICT.right : verdictOn(partner);
  });
  const isNew = !scene.facts.some((_, other) => other < anaphor && text.verdict(offset + anaphor, offset + other) === VERDICT.right);
  if (verdicts.includes(VERDICT.unknown) && !verdicts.includes(VERDICT.right)) return [];
  return options.map((option, i) => {
    const terms: Alternative['terms'] = [];
    forEachTerm(scene, anaphor, option, (place, value) => terms.push([place, value]));
    return { terms, right: option.partner === anaphor ? isNew && !verdicts.includes(VERDICT.right) : verdicts[i] === VERDICT.right };
  });
}

/** Learns the weights of whole entities from the entities that the engine itself forms, mistakes and all. */
export function learnDecoder(texts: LabelledText[], network: NetworkWeights): Float32Array {
  const decoder: DecoderModel = { weights: untrainedWeights(), shares: AS_LEARNED, caution: SORTS.map(() => 0) };
  const engine = new RankerEngine({ network, decoder, calibration: [] }, loadLexicons());
  const finder = new FactFinder(loadLexicons());
  const choices = texts.flatMap((text) => {
    const drafts = linkPassages(text.passages, { passes: 1, link: (neighbourhood) => engine.link(neighbourhood) });
    const all = drafts.flat();
    return neighbourhoodsOf(text.passages).flatMap(({ neighbourhood: { passages, first }, offset }, block) => {
      const scene = new Scene(new Neighbourhood(passages, all.slice(offset, offset + first)), finder);
      return decode(decoder, scene, drafts[block].map(({ odds }) => odds?.ranking ?? []))
        .filter(({ anaphor, options }) => options.length > 1 && text.isAsked(offset + anaphor))
        .map((decision) => alternativesOf(text, scene, offset, decision))
        .filter((alternatives) => alternatives.some(({ right }) => right));
    });
  });
  return favourSingularThey(Float32Array.from(learnChoices(choices, Float64Array.from(decoder.weights), PENALTY)));
}
