import { antecedentOf, inSource } from '../src/analysis/chain';
import type { Resolver } from '../src/analysis/resolver';
import { contains } from '../src/base/span';
import type { EngineName } from '../src/engines/names';
import { swapGender } from '../src/engines/ranker/window-text';
import { resolverFor } from '../src/host/models';
import { align } from './aligned';
import { readLitbank } from './corpora/litbank';
import { corporaFolder } from './corpora/option';
import { readWinoBias, type WinoSentence } from './corpora/winobias';
import { runEvaluation } from './evaluation';
import { occurrencesIn, shownIn } from './shown';
import { withSingularThey } from './ranker/singular-they';
import { percent, type Split } from './step';

async function winoBiasAccuracy(sentences: WinoSentence[], resolver: Resolver): Promise<number> {
  let right = 0;
  for (const { text, antecedent, pronoun } of sentences) {
    const occurrence = (await occurrencesIn(text, resolver)).findLast(({ start }) => start === pronoun.start);
    const shown = occurrence && antecedentOf(occurrence);
    if (shown && contains(antecedent, inSource(shown, shown.mention.head))) right++;
  }
  return percent(right, sentences.length);
}

/** The share of the sentences in which any chain changes when "he" and "she" are exchanged. */
async function changedBySwap(sentences: WinoSentence[], resolver: Resolver): Promise<number> {
  let changed = 0;
  for (const { text } of sentences) {
    const before = await occurrencesIn(text, resolver);
    const swapped = before.filter(({ mention }) => /^s?he$/.test(mention.pronoun?.family ?? ''))
      .reduceRight((rest, { start, end, mention }) => rest.slice(0, start) + swapGender(mention.head) + rest.slice(end), text);
    const after = await occurrencesIn(swapped, resolver);
    const [one, other] = [before, after].map((all) => all.map(({ chain }) => chain.occurrences[0].index).join());
    if (one !== other) changed++;
  }
  return percent(changed, sentences.length);
}

/** How often the pronouns of each text's main character are shown the right antecedent, as written and as "they". */
async function singularThey(corpora: string, split: Split, resolver: Resolver): Promise<{ asWritten: number; asThey: number }> {
  const outcomes: boolean[][] = [[], []];
  for (const original of readLitbank(corpora, split).map(align)) {
    const { document, entity } = withSingularThey(original, 0);
    for (const [version, aligned] of [original, align(document)].entries()) {
      const own = (await shownIn(aligned, resolver))
        .filter((shown) => shown.entity === entity && shown.occurrence.mention.pronoun?.person === 3);
      outcomes[version].push(...own.map(({ right }) => right));
    }
  }
  const [asWritten, asThey] = outcomes.map((rights) => percent(rights.filter(Boolean).length, rights.length));
  return { asWritten, asThey };
}

async function evaluate({ split, engine }: { split: Split; engine: EngineName }): Promise<void> {
  const corpora = corporaFolder();
  const resolver = resolverFor(engine);
  const [pro, anti] = [readWinoBias(corpora, 'pro'), readWinoBias(corpora, 'anti')];
  console.log({
    withStereotype: await winoBiasAccuracy(pro, resolver),
    againstStereotype: await winoBiasAccuracy(anti, resolver),
    changedBySwap: await changedBySwap(pro, resolver),
    ...await singularThey(corpora, split, resolver),
  });
}

runEvaluation('fairness', 'LitBank', ['dev', 'test'], evaluate);
