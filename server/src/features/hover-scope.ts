/** What gets a hover: every mention, those that share a chain with another, or pronouns. */
export const HOVER_SCOPES = ['all', 'linked', 'pronouns'] as const;

export type HoverScope = typeof HOVER_SCOPES[number];
