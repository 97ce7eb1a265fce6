import { escapeUTF8 } from 'entities/escape';
import { CONTROL } from '../../base/display';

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
  return escapeUTF8(String(content).replace(/\r\n?|[\f\v\p{Zl}\p{Zp}]/gu, '\n').replace(CONTROL, (control) => (/[\n\t]/.test(control) ? control : '\uFFFD')));
}
