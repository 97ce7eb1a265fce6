import type { ClassifiedMention, SemanticClass } from '../classes/types';

// The four agreement features of Huang et al. (2009), section 4.3.

function sameAceClass(a: SemanticClass, b: SemanticClass): boolean {
  return a === b && a !== 'OTHER';
}

export function scStrict(a: ClassifiedMention, b: ClassifiedMention): boolean {
  return sameAceClass(a.firstClass, b.firstClass);
}

export function scCoarse(a: ClassifiedMention, b: ClassifiedMention): boolean {
  return a.firstClass !== 'OTHER' && b.firstClass !== 'OTHER';
}

export function scRelax1(a: ClassifiedMention, b: ClassifiedMention): boolean {
  return sameAceClass(a.firstClass, b.secondClass) || sameAceClass(b.firstClass, a.secondClass);
}

export function scRelax2(a: ClassifiedMention, b: ClassifiedMention): boolean {
  return sameAceClass(a.secondClass, b.secondClass);
}
