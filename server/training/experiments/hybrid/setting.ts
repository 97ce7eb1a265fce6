import { memoised } from '../../../src/base/memo';
import { once } from '../../../src/base/once';
import { ATTRIBUTES } from '../../../src/engines/hybrid/attributes';
import { HybridEngine } from '../../../src/engines/hybrid/engine';
import type { TreeNode } from '../../../src/engines/hybrid/tree';
import { sameHead, stringMatch } from '../../../src/engines/pair-features';
import { loadWordNet } from '../../../src/host/language';
import { trainingPairs } from '../../hybrid/pairs';
import { learnTree } from '../../learners/c45';
import type { Read } from '../corpora';
import { type System, systemOf } from '../system';
import { acceptsPair, baselineEngine, SOON_ATTRIBUTES, soonInstances } from './soon';

export type Approach = 'Soon, confidence 0.25' | 'Soon, confidence 0.4' | 'String Match only' | 'Same Head only' | 'Hybrid';

/** The paper's approaches for one source of mentions. Each is trained on both corpora, when first needed. */
export interface Setting {
  name: string;
  read: Read;
  hybridTree(): TreeNode;
  soonTree(confidence: number): TreeNode;
  systems: Record<Approach, System>;
}

export function settingOf(name: string, read: Read): Setting {
  const hybridTree = once(() => {
    console.error(`  training the hybrid's tree on ${name}`);
    return learnTree(ATTRIBUTES, trainingPairs(read('train')));
  });
  const soonTree = memoised((confidence: number) => {
    console.error(`  training Soon's tree at confidence ${confidence} on ${name}`);
    return learnTree(SOON_ATTRIBUTES, soonInstances(read('train')), confidence);
  });
  const soon = (confidence: number): System => systemOf(() => baselineEngine((pair) => acceptsPair(soonTree(confidence), pair)));
  const systems = {
    'Soon, confidence 0.25': soon(0.25),
    'Soon, confidence 0.4': soon(0.4),
    'String Match only': systemOf(() => baselineEngine(({ i, j }) => stringMatch(i, j))),
    'Same Head only': systemOf(() => baselineEngine(({ i, j }) => sameHead(i, j))),
    Hybrid: systemOf(() => new HybridEngine(hybridTree(), loadWordNet())),
  };
  return { name, read, hybridTree, soonTree, systems };
}
