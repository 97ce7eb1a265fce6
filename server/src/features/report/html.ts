import { escapeUTF8 } from 'entities/escape';
import { CONTROL } from '../../base/display';

const LINE_BREAK = /\r\n?|[\f\v\p{Zl}\p{Zp}]/gu;

/** Markup that we wrote. A plain string is never taken for it. */
export class Html {
  constructor(readonly source: string) {}
}

type Content = Html | string | number | readonly Content[];

/** Escapes every value that is not itself `Html`, so the user's words stay text, in an element or in a quoted attribute. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((source, part, index) => source + sourceOf(values[index - 1]) + part));
}

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return escapeUTF8(printable(String(content)));
}

/** Line breaks and tabs stay. Other control characters, which could reorder the page, become visible. */
function printable(text: string): string {
  return text.replace(LINE_BREAK, '\n').replace(CONTROL, (control) => (/[\n\t]/.test(control) ? control : '\uFFFD'));
}
