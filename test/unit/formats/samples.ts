import { wordsIn } from '../../../server/src/formats/corpus';
import { detokenise } from '../../../server/src/formats/detokenise';
import { readCorpus } from '../../../server/src/formats/dialects';
import type { CorpusFormat } from '../../../server/src/formats/names';
import { chainsIn } from '../corpora';

export const chainsOf = (text: string, format: CorpusFormat): string[][] => readCorpus(text, format).flatMap(chainsIn);
export const textOf = (text: string, format: CorpusFormat): string => detokenise(wordsIn(readCorpus(text, format)[0])).text;

/** CoNLL-U as GUM writes it: a contraction, other fields than ours, and a note that names an entity. */
export const CONTRACTED = [
  '# newdoc id = a',
  '# global.Entity = GRP-etype-infstat',
  '# text = Maria\'s gone.',
  '1-2\tMaria\'s\t_\t_\t_\t_\t_\t_\t_\t_',
  '1\tMaria\tMaria\tPROPN\t_\t_\t3\tnsubj\t_\tBridge=4<7|Entity=(7-person-new)|Note=kept',
  '2\t\'s\tbe\tAUX\t_\t_\t3\taux\t_\t_',
  '3\tgone\tgo\tVERB\t_\t_\t0\troot\t_\tSpaceAfter=No',
  '4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_',
  '\n',
].join('\n');
