/** What a writer can say of a mention. `menu` asks which of the others it is. */
export const TOPICS = [
  'menu', 'refersTo', 'nothing', 'takeBack', 'same', 'pronouns', 'aliases', 'forget', 'narrates', 'narrator', 'noNarrator',
] as const;

export type Topic = typeof TOPICS[number];
