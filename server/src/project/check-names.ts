// The command's options and the VS Code client bundle this file, so it imports nothing.

export const RULE_NAMES = ['ambiguous', 'no-antecedent', 'distant-antecedent', 'bare-this', 'any-pronoun'] as const;
export const PRESET_NAMES = ['fiction', 'technical', 'requirements'] as const;
/** The mildest first. */
export const LEVELS = ['info', 'warning', 'error'] as const;

export type RuleName = typeof RULE_NAMES[number];
export type PresetName = typeof PRESET_NAMES[number];
export type Level = typeof LEVELS[number];
