import { Analysis } from '../src/analysis/analysis';
import type { Occurrence } from '../src/analysis/chain';
import type { Chains } from '../src/analysis/chains';
import { NO_PAUSE } from '../src/analysis/pause';
import { best, tally } from '../src/base/collections';
import { contains } from '../src/base/span';
import type { EngineName } from '../src/engines/names';
import { joinCharacters } from '../src/features/manuscript/characters';
import { changePronouns, setInUse } from '../src/features/rewriting/change-pronouns';
import { editsFor } from '../src/features/rewriting/pronoun-edits';
import { resolverFor } from '../src/host/models';
import { isHeOrShe } from '../src/language/pronouns';
import { COMMON_SETS } from '../src/project/pronoun-sets';
import { rewrite, unmapped } from '../src/text/rewrite';
import { align, type AlignedDocument, mergedEntities } from './aligned';
import { readLitbank } from './corpora/litbank';
import { corporaFolder } from './corpora/option';
import { runEvaluation } from './evaluation';
import type { Split } from './step';

const [SHE, HE, THEY] = COMMON_SETS;

function chainsOf(text: string, engine: EngineName): Promise<Chains> {
  return new Analysis(resolverFor(engine)).update(text, 'plaintext').final.whole(NO_PAUSE);
}

/** Changes each named "he" or "she" of the key to "they", as a writer would from that name, and says what became of each pronoun. */
async function outcomesOf(document: AlignedDocument, chains: Chains, engine: EngineName): Promise<string[]> {
  const file = { name: document.gold.id, text: document.gold.text, format: 'plaintext' as const, chains };
  const manuscript = await joinCharacters([file], [], NO_PAUSE);
  const entityOf = mergedEntities(document);
  const outcomes: string[] = [];
  for (const entity of new Set(entityOf.filter((known) => known !== undefined))) {
    const own = chains.occurrences.filter(({ index }) => entityOf[index] === entity);
    const named = tally(own.filter(({ mention }) => mention.name).flatMap((occurrence) => manuscript.characterOf.get(occurrence) ?? []));
    const from = setInUse(own);
    if (named.size === 0 || (from !== SHE && from !== HE)) continue;
    const [character] = best([...named], ([, count]) => count);
    const proposals = (await changePronouns(manuscript, { character, from: [from], to: THEY, engineOf: () => engine }, NO_PAUSE)).get(file);
    outcomes.push('characters');
    for (const pronoun of chains.occurrences.filter(({ mention }) => mention.pronoun?.family === from.subject)) {
      const proposal = proposals?.find((edit) => contains(edit, pronoun));
      const group = proposal ? proposal.doubt?.split(/[ ,:]/)[0] ?? 'ticked' : 'not offered';
      if (proposal || entityOf[pronoun.index] === entity) outcomes.push(`${group}: ${entityOf[pronoun.index] === entity ? 'theirs' : 'not theirs'}`);
    }
  }
  return outcomes;
}

/** Turns every "he" into "she" and back. The author's "him" and "his" are the key to which "her" is which. */
async function formOutcomes(text: string): Promise<string[]> {
  const pronounsIn = async (source: string): Promise<Occurrence[]> => (await chainsOf(source, 'hybrid')).occurrences
    .filter(({ mention }) => isHeOrShe(mention.pronoun?.family));
  const original = await pronounsIn(text);
  const edits = original.filter(({ mention }) => mention.pronoun?.family === 'he').flatMap((pronoun) => editsFor(pronoun, text, HE, SHE).value);
  const changed = rewrite(unmapped(text), edits);
  return (await pronounsIn(changed.text)).flatMap((pronoun) => {
    const { start, end } = changed.toSource(pronoun);
    const written = text.slice(start, end).toLowerCase();
    if (pronoun.mention.head.lower !== 'her' || !/^hi[ms]/.test(written)) return [];
    const { value: [back], sure } = editsFor(pronoun, changed.text, SHE, HE);
    return `"her", ${sure ? 'sure' : 'to check'}: ${back.text.toLowerCase() === written.slice(0, 3) ? 'right' : 'wrong'}`;
  });
}

async function evaluate({ split, engine }: { split: Split; engine: EngineName }): Promise<void> {
  const outcomes: string[] = [];
  for (const document of readLitbank(corporaFolder(), split).map(align)) {
    const { text } = document.gold;
    outcomes.push(...await outcomesOf(document, await chainsOf(text, engine), engine), ...await formOutcomes(text));
  }
  console.log(Object.fromEntries(tally(outcomes.sort())));
}

runEvaluation('rewriting', 'LitBank', ['dev', 'test'], evaluate);
