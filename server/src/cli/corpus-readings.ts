import { LinkedText } from '../analysis/linked-text';
import { Readings } from '../analysis/readings';
import type { EngineName } from '../engines/names';
import type { CorpusDocument } from '../formats/corpus';
import { type ParseSentences, TokenisedText } from '../formats/tokenised-text';
import { loadLanguage } from '../host/language';
import { loadClassifier, resolverFor } from '../host/models';

const parseSentences: ParseSentences = (...given) => loadClassifier().classify(loadLanguage().parseSentences(...given));

/** What `Analysis.update` is to a text, for a document that is already split into words. */
export function corpusReadings(document: CorpusDocument, engine: EngineName, goldMentions: boolean): Readings {
  const resolver = resolverFor(engine);
  const linked = new LinkedText(new TokenisedText(document, goldMentions, resolver, parseSentences), resolver);
  return new Readings(linked, undefined, { offset: 0 });
}
