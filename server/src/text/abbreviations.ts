import { words } from '../base/words';

/** Abbreviated titles, which stand before a name: their full stop never ends a sentence. Lower case, without the stop. */
export const TITLES = words(`
  mr mrs ms mx messrs mmes mme mlle mons dr drs prof st ste fr sr sra srta rev revd msgr hon rt
  capt col gen lt lieut maj sgt cpl pvt adm cmdr cdr brig det insp supt gov sen rep pres amb atty
`);

/** Other abbreviations, whose full stop may also end a sentence. Lower case, without the last stop. Ordinary words are left out. */
export const ABBREVIATIONS = words(`
  jr esq ph.d m.d b.a m.a b.sc m.sc ll.d d.d
  inc ltd co corp bros dept univ assn govt
  ave blvd rd mt ft sq hwy apt u.s u.s.a u.k u.n e.u d.c n.y l.a calif fla
  jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri a.m p.m a.d b.c
  etc e.g i.e cf viz vs al approx ca ibid n.b p.s a.k.a
  vol vols ch chap pp eq figs nos eds lb lbs oz tsp tbsp hr hrs
`);

/** Whether a full stop after this word may belong to it: an initial, a title or another abbreviation. */
export function isAbbreviated(word: string): boolean {
  const lower = word.toLowerCase();
  return /^(?:\p{L}\.)*\p{L}$/u.test(word) || TITLES.has(lower) || ABBREVIATIONS.has(lower);
}
