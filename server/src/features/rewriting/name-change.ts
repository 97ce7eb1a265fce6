import { sharedEnds } from '../../base/collections';
import { capitalised, isInCapitals } from '../../base/lettering';
import { asTitle } from '../../language/titles';
import { Refusal } from './proposal';

/** What becomes of one part of a name, such as the surname. */
export interface PartChange {
  old: string;
  /** In the whole name. It is empty for a part that goes, and takes in any that come. */
  inWhole: string;
  alone: string;
}

const NAME = /^\p{L}[\p{L}\p{M}\p{N} .'’-]*$/u;

/** A small word of up to three letters belongs to the part after it: "Catherine" and "de Bourgh". */
function partsOf(name: string): string[] {
  return name.split(/(?<!(?:^| )\p{Ll}+) |(?<=(?:^| )\p{Ll}{4,}) /u);
}

/**
 * Pairs the parts of a name with those that the writer typed in its place.
 * @param fuller The character's names. "James Turner" for "Will" changes "Will Turner", and does not double the surname.
 */
export function nameChange(written: string, typed: string, fuller: string[]): PartChange[] {
  const wanted = typed.trim().replace(/\s+/g, ' ').normalize();
  if (!NAME.test(wanted)) throw new Refusal('A name begins with a letter, and has only letters, digits, spaces, full stops, hyphens and apostrophes.');
  // A rename that starts from "TOM HALE" must not put capitals where the text has "Tom Hale".
  const shouted = isInCapitals(written) && !fuller.every(isInCapitals);
  const quiet = (name: string): string => (shouted && isInCapitals(name) ? name.toLowerCase().replace(/[\p{L}\p{M}]+/gu, capitalised) : name);
  const [own, to] = [partsOf(quiet(written)), partsOf(quiet(wanted))];
  if (to.length > 1 && asTitle(to[0]) && !asTitle(own[0]) && own.length < to.length) throw new Refusal('Type the name without its title. Titles stay as they are.');
  const whole = fuller.map(partsOf).find((parts) => (
    own.every((part) => parts.includes(part)) && to.length > own.length && to.some((part) => parts.includes(part) && !own.includes(part))
  ));
  const change = align(whole ?? own, to);
  if (change.every(({ old, inWhole }) => old === inWhole)) throw new Refusal('That is the name already.');
  return change;
}

/** The first part stays the first, and the last the last. It is middle names that come and go. */
function align(from: string[], to: string[]): PartChange[] {
  if (from.length === 1) return [{ old: from[0], inWhole: to.join(' '), alone: to.join(' ') }];
  const { before, after } = sharedEnds(from.length, to.length, (a, b) => from[a] === to[b]);
  const spare = Math.abs(to.length - from.length);
  const parts = to.map((part) => [part]);
  // Parts come or go after the shared ones at the start, or else after the first, but before the shared ones at the end.
  const at = Math.min(Math.max(before, 1), Math.min(from.length, to.length) - after);
  if (to.length < from.length) parts.splice(at, 0, ...Array.from({ length: spare }, () => []));
  else parts.splice(Math.max(at - 1, 0), spare + 1, to.slice(Math.max(at - 1, 0), Math.max(at, 1) + spare));
  return from.map((old, index) => (
    { old, inWhole: parts[index].join(' '), alone: parts[index].includes(old) ? old : parts[index][0] ?? old }
  ));
}

/** One of the character's other names or aliases, after the change. */
export function renamed(name: string, change: PartChange[]): string {
  const whole = ` ${change.map(({ old }) => old).join(' ')} `;
  if (` ${name} `.includes(whole)) return ` ${name} `.replace(whole, ` ${change.map(({ inWhole }) => inWhole).filter(Boolean).join(' ')} `).trim();
  return partsOf(name).map((part) => change.find(({ old }) => old === part)?.alone ?? part).join(' ');
}
