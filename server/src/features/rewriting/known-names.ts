import { type Chain, nameOf, writtenName } from '../../analysis/chain';

/** All that antecedent.json may call a character, the fullest name first. */
export function knownNames(character: Chain): string[] {
  const names = character.occurrences.flatMap(({ mention }) => (mention.name ? writtenName(mention, mention.name).text : []));
  return [...new Set([nameOf(character), ...names])];
}
