import { inSource } from '../../analysis/chain';
import type { Pause } from '../../analysis/pause';
import type { Reading } from '../../analysis/reading';
import type { Span } from '../../base/span';
import { type Level, RULE_NAMES, type RuleName } from '../../project/check-names';
import type { Policy } from '../../project/checks';
import { CODE_END, CODE_START } from '../../text/block';
import { wordsOf } from '../../text/prose';
import type { Edit } from '../../text/rewrite';
import { PRESETS, RULES } from './presets';
import { isCited } from './pronouns';
import { nameOf } from './quote';
import { replacementOf } from './replacement';
import { isSilenced } from './silence';
import { type Site, sitesIn } from './site';

/** A phrase that a pronoun could stand for. */
export interface Meaning extends Span {
  /** Its words, without markup. */
  name: string;
  /** How it is written in the pronoun's place, and the edits that put it there. */
  wording: string;
  fix: Edit[];
}

/** What one rule says of one pronoun. */
export interface Problem extends Span {
  rule: RuleName;
  level: Level;
  /** It holds the user's words, unescaped. */
  message: string;
  meanings: Meaning[];
  sentence: Span;
}

/** The problems of a whole text, in its order. */
export async function check(reading: Reading, policy: Policy, pause: Pause): Promise<Problem[]> {
  const { text } = reading.parsed;
  const problems: Problem[] = [];
  for (const site of await sitesIn(reading, pause)) {
    if (site.occurrence.mention.pronoun?.person !== 3 || isCited(site) || isSilenced(text, site.occurrence)) continue;
    await pause();
    problems.push(...problemsAt(site, text, policy));
  }
  return problems;
}

function problemsAt(site: Site, text: string, { preset, levels }: Policy): Problem[] {
  const { occurrence: { start, end }, sentence: tokens } = site;
  const sentence = inSource(site.occurrence, { start: tokens[0].start, end: tokens[tokens.length - 1].end });
  return RULE_NAMES.flatMap((rule) => {
    const level = levels[rule] ?? (PRESETS[preset].rules.includes(rule) ? RULES[rule].level : 'off');
    if (level === 'off') return [];
    const doubt = RULES[rule].find(site, PRESETS[preset]);
    if (!doubt) return [];
    const meanings = doubt.phrases.map((phrase) => meaningOf(phrase, site, text));
    return { start, end, rule, level, message: doubt.message, meanings, sentence };
  });
}

function meaningOf(phrase: Site, pronoun: Site, text: string): Meaning {
  const { start, end } = phrase.occurrence;
  const fix = replacementOf(text, pronoun, phrase);
  const noun = fix.find((edit) => edit.start === pronoun.occurrence.start)?.text ?? '';
  const wording = wordsOf(noun, pronoun.block.format).text.replaceAll(CODE_START, '`').replaceAll(CODE_END, '`');
  return { start, end, name: nameOf(phrase), wording, fix };
}
