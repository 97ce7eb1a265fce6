import { shorten } from '../../base/display';
import { textOf } from '../../language/mentions';
import { nounOf, withClosingMark } from './noun';
import type { Site } from './site';

/** A mention in few words. */
export function nameOf({ occurrence: { mention }, sentence }: Site): string {
  return shorten(textOf(withClosingMark(nounOf(mention), sentence)));
}

export function quoted(site: Site): string {
  return `"${nameOf(site)}"`;
}
