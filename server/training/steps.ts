import type { Step } from './step';

/** Every model, in the order of training. */
export const STEPS: Record<string, Step> = {
};
