import * as fc from 'fast-check';
import { FORMATS } from '../../server/src/text/block';
import { checkBlocks, checkRereading } from './checks';
import { fuzz } from './fuzz';
import { anyText, noise, versions } from './texts';

for (const format of FORMATS) {
  fuzz(`the words of any ${format} slice back to it`, fc.property(anyText(100), (text) => checkBlocks(text, format)));
  fuzz(`edited ${format} has the blocks of a fresh reading`, fc.property(versions(noise(600), 6), (texts) => checkRereading(texts, format)));
}
