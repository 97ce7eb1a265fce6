export const ENGINE_NAMES = ['accurate', 'fast', 'hybrid', 'maxent'] as const;

export type EngineName = typeof ENGINE_NAMES[number];

export const DEFAULT_ENGINE: EngineName = 'accurate';
