import { linkPassages } from '../../src/analysis/links';
import { DisjointSets } from '../../src/base/disjoint-sets';
import { memoised } from '../../src/base/memo';
import type { Engine } from '../../src/engines/engine';
import type { Mention } from '../../src/language/types';
import { muc } from '../../src/metrics/chains';
import { type Score, scoreOf } from '../../src/metrics/counts';
import { type AlignedDocument, classifiedPassages, mentionsIn } from '../aligned';
import { type Figure, share } from './figure';
import { keyOf } from './key';
import { anaphorAccuracy, type PronounCounts, pronounCounts } from './measures';

/** A resolver's measures. Recall, precision and F are MUC's. */
export interface System extends Record<keyof Score | 'accuracy', Figure> {
  /** F once some mentions are taken out of both the key and the finished chains. */
  f1Without(ignored: (mention: Mention) => boolean): Figure;
  pronouns(document: AlignedDocument, counted: (mention: Mention) => boolean): PronounCounts;
}

/** The links alone make the chains: the product's joining of names is no part of either paper. */
function chainsOf(partners: readonly (number | undefined)[]): number[][] {
  const sets = new DisjointSets(partners.length);
  partners.forEach((partner, mention) => sets.merge(mention, partner ?? mention));
  return [...Map.groupBy(partners.keys(), (mention) => sets.firstOf(mention)).values()];
}

function indicesOf(document: AlignedDocument, test: (mention: Mention) => boolean): number[] {
  return mentionsIn(document).flatMap((mention, index) => (test(mention) ? [index] : []));
}

/** @param engineFor The engine that is to resolve a document. */
export function systemOf(engineFor: (document: AlignedDocument) => Engine): System {
  const partnersIn = memoised((document: AlignedDocument) => linkPassages(classifiedPassages(document), engineFor(document))
    .flat()
    .map(({ back }, mention) => (back === undefined ? undefined : mention - back)));
  const mucFigure = (measure: keyof Score, ignored: (mention: Mention) => boolean = () => false): Figure => {
    const countsIn = memoised((document: AlignedDocument) => {
      const removed = new Set(indicesOf(document, ignored));
      const kept = (chains: number[][]): number[][] => chains.map((chain) => chain.filter((mention) => !removed.has(mention)));
      return muc(kept(keyOf(document)), kept(chainsOf(partnersIn(document))));
    });
    return (documents) => 100 * scoreOf(documents.map(countsIn))[measure];
  };
  return {
    recall: mucFigure('recall'),
    precision: mucFigure('precision'),
    f1: mucFigure('f1'),
    f1Without: (ignored) => mucFigure('f1', ignored),
    accuracy: share((document) => anaphorAccuracy(keyOf(document), chainsOf(partnersIn(document)))),
    pronouns: (document, counted) => pronounCounts(indicesOf(document, counted), keyOf(document), partnersIn(document)),
  };
}
