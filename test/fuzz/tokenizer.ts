import * as fc from 'fast-check';
import { checkTokens } from './checks';
import { fuzz } from './fuzz';
import { anyText } from './texts';

fuzz('tokens hold all of any text', fc.property(anyText(40), checkTokens));
