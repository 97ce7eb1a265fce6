import { words } from '../../base/words';
import type { PresetName, RuleName } from '../../project/check-names';
import type { Rule, Audience } from './rule';
import { AMBIGUOUS } from './rules/ambiguous';
import { ANY_PRONOUN } from './rules/any-pronoun';
import { BARE_THIS } from './rules/bare-this';
import { DISTANT_ANTECEDENT } from './rules/distant-antecedent';
import { NO_ANTECEDENT } from './rules/no-antecedent';

export const RULES: Record<RuleName, Rule> = {
  ambiguous: AMBIGUOUS,
  'no-antecedent': NO_ANTECEDENT,
  'distant-antecedent': DISTANT_ANTECEDENT,
  'bare-this': BARE_THIS,
  'any-pronoun': ANY_PRONOUN,
};

interface Preset extends Audience {
  rules: RuleName[];
}

const ALL_FAMILIES = words('he she it they');

export const PRESETS: Record<PresetName, Preset> = {
  // A story may open on an unnamed "she", and carries its people over chapters. Its reader minds only who did what.
  fiction: { rules: ['ambiguous'], families: words('he she'), literal: false },
  technical: {
    rules: ['ambiguous', 'no-antecedent', 'distant-antecedent', 'bare-this'], families: ALL_FAMILIES, literal: false,
  },
  // Its reader builds whatever the words allow, so a second candidate counts far sooner.
  requirements: {
    rules: ['ambiguous', 'no-antecedent', 'distant-antecedent', 'bare-this', 'any-pronoun'], families: ALL_FAMILIES, literal: true,
  },
};
