import { classesStep } from './classes/step';
import { hybridStep } from './hybrid/step';
import { clustersStep } from './language/clusters';
import { entitiesStep } from './language/entities';
import { gendersStep } from './language/genders';
import { labellerStep } from './language/labeller';
import { lemmasStep } from './language/lemmas';
import { nicknamesStep } from './language/nicknames';
import { parserStep } from './language/parser';
import { taggerStep } from './language/tagger';
import { wordNetStep } from './language/wordnet';
import { maxentStep } from './maxent/step';
import { accurateNetworkStep, fastNetworkStep } from './ranker/networks';
import { subwordsStep } from './ranker/subwords';
import { accurateStep, fastStep } from './ranker/tuning';
import type { Step } from './step';

/** Every model, in the order of training. */
export const STEPS: Record<string, Step> = {
  wordnet: wordNetStep,
  genders: gendersStep,
  nicknames: nicknamesStep,
  lemmas: lemmasStep,
  clusters: clustersStep,
  tagger: taggerStep,
  parser: parserStep,
  labeller: labellerStep,
  entities: entitiesStep,
  classes: classesStep,
  maxent: maxentStep,
  hybrid: hybridStep,
  subwords: subwordsStep,
  'fast-network': fastNetworkStep,
  fast: fastStep,
  'accurate-network': accurateNetworkStep,
  accurate: accurateStep,
};
