import { shorten } from '../../base/display';
import { textOf } from '../../language/mentions';
import { nounOf } from './noun';
import type { Site } from './site';

/** A mention in few words. */
export function nameOf({ occurrence: { mention } }: Site): string {
  return shorten(textOf(nounOf(mention)));
}

export function quoted(site: Site): string {
  return `"${nameOf(site)}"`;
}
