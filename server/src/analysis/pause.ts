/**
 * Awaited between small steps of long work. Whoever asks for the work decides what it does:
 * it may let other work run, and it throws to cancel. What was computed until then stays cached.
 */
export type Pause = () => Promise<void> | void;

export const NO_PAUSE: Pause = () => undefined;

/** For a loop over mentions, whose steps are too short to pause after each. */
export const STEPS_BETWEEN_PAUSES = 1000;
