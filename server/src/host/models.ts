import type { Resolver } from '../analysis/resolver';
import { once } from '../base/once';
import { ClassClassifier } from '../classes/classifier';
import type { Encode, Engine } from '../engines/engine';
import { HybridEngine } from '../engines/hybrid/engine';
import { MaxentEngine } from '../engines/maxent/engine';
import type { EngineName } from '../engines/names';
import { RankerEngine, type RankerModel } from '../engines/ranker/engine';
import { loadLanguage, loadLexicons, loadWordNet } from './language';
import { LanguageModel } from './language-model/client';
import { readModel } from './model-files';

export const loadClassifier = once(() => new ClassClassifier(readModel('classes'), loadWordNet()));

export const languageModel = new LanguageModel();

function loadRanker(name: string, encode?: Encode): Engine {
  return new RankerEngine({ network: readModel(`${name}-network`), ...readModel<Omit<RankerModel, 'network'>>(name) }, loadLexicons(), encode);
}

const ENGINES: Record<EngineName, () => Engine> = {
  accurate: once(() => loadRanker('accurate', (window) => languageModel.encode(window))),
  fast: once(() => loadRanker('fast')),
  hybrid: once(() => new HybridEngine(readModel('hybrid'), loadWordNet())),
  maxent: once(() => new MaxentEngine(readModel('maxent'))),
};

export function resolverFor(engine: EngineName): Resolver {
  return {
    read: (block, prose) => loadClassifier().classify(loadLanguage().parse(block, prose)),
    engine: ENGINES[engine],
    standIn: engine === 'accurate' ? ENGINES.fast : undefined,
    languageModel,
  };
}
