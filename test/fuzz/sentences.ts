import * as fc from 'fast-check';
import { checkSentences } from './checks';
import { fuzz } from './fuzz';
import { anyText } from './texts';

fuzz('sentences hold all the tokens of any text', fc.property(anyText(300), checkSentences));
