/** The parts of a cast, in order, with their titles. The client bundles this file. */
export const CAST_GROUPS = { people: 'People', places: 'Places', organizations: 'Organizations', unnamed: 'Unnamed people' };

export type CastGroup = keyof typeof CAST_GROUPS;
