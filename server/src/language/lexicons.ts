import type { GenderCounts } from './gender-counts';
import type { LongForms } from './names';
import type { Vocabulary } from './vocabulary';
import type { WordNet } from './wordnet';

export interface Lexicons {
  wordNet: WordNet;
  genders: GenderCounts;
  vocabulary: Vocabulary;
  nicknames: LongForms;
}
