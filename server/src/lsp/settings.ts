import { ENGINE_NAMES } from '../engines/names';
import { HOVER_SCOPES } from '../features/hover-scope';
import { type Format, FORMATS } from '../text/block';
import type { Settings } from './protocol';

/** Reads what an editor sent. Whatever is missing or malformed keeps its value from `fallback`. */
export function parseSettings(sent: unknown, fallback: Settings): Settings {
  const { engine, enable, hover, inlayHints, languages } = fieldsOf(sent);
  const mapped = Object.entries(fieldsOf(languages)).filter((entry): entry is [string, Format] => isAmong(entry[1], FORMATS));
  return {
    engine: isAmong(engine, ENGINE_NAMES) ? engine : fallback.engine,
    enable: typeof enable === 'boolean' ? enable : fallback.enable,
    hover: isAmong(hover, HOVER_SCOPES) ? hover : fallback.hover,
    inlayHints: typeof inlayHints === 'boolean' ? inlayHints : fallback.inlayHints,
    languages: { ...fallback.languages, ...Object.fromEntries(mapped) },
  };
}

/** How to read a document of some language, unless it is to be left alone. */
export function formatOf(languageId: string, { enable, languages }: Settings): Format | undefined {
  // Neovim's name for plain text.
  const formats: Settings['languages'] = { text: 'plaintext', ...languages };
  return enable && Object.hasOwn(formats, languageId) ? formats[languageId] : undefined;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function isAmong<Choice>(value: unknown, choices: readonly Choice[]): value is Choice {
  return choices.includes(value as Choice);
}
