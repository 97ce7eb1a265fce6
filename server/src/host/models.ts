import type { Resolver } from '../analysis/resolver';
import { once } from '../base/once';
import { ClassClassifier } from '../classes/classifier';
import type { Engine } from '../engines/engine';
import { HybridEngine } from '../engines/hybrid/engine';
import { MaxentEngine } from '../engines/maxent/engine';
import type { EngineName } from '../engines/names';
import { loadLanguage } from './language-models';
import { readModel } from './model-files';

export const loadClassifier = once(() => new ClassClassifier(readModel('classes'), loadLanguage().wordNet));

const ENGINES: Record<EngineName, () => Engine> = {
  hybrid: once(() => new HybridEngine(readModel('hybrid'), loadLanguage().wordNet)),
  maxent: once(() => new MaxentEngine(readModel('maxent'))),
};

export function loadResolver(engine: EngineName): Resolver {
  const language = loadLanguage();
  const classifier = loadClassifier();
  return { read: (block, prose) => classifier.classify(language.parse(block, prose)), engine: ENGINES[engine]() };
}
