import type { SemanticClass } from '../../../server/src/classes/types';
import { align, type AlignedDocument } from '../../../server/training/aligned';
import type { GoldEntity } from '../../../server/training/corpora/document';

/** A gold document in which `[words]3` is a mention of entity 3. Entity 0 is a person. */
export function documentOf(annotated: string, scope: 'ace' | 'all' = 'all'): AlignedDocument {
  const entities: GoldEntity[] = [];
  const starts: number[] = [];
  let text = '';
  for (const part of annotated.split(/(\[|\]\d)/)) {
    if (part === '[') {
      starts.push(text.length);
    } else if (part.startsWith(']')) {
      const classes: SemanticClass[] = [part === ']0' ? 'PER' : 'OTHER'];
      (entities[Number(part[1])] ??= { mentions: [], classes }).mentions.push({ start: starts.pop()!, end: text.length, proper: false });
    } else {
      text += part;
    }
  }
  return align({ id: 'GUM_news_sample', scope, text, entities });
}
