import assert from 'node:assert/strict';
import { resolveText } from '../../../server/src/analysis/resolve';
import { type Script, scripted } from '../scripted';

/** Checks how some phrases of a text fall into chains. Each expected chain is its phrases in order, with ` = ` between them. */
export async function checkChains(text: string, script: Script, expected: string[]) {
  const phrases = new Set(expected.flatMap((chain) => chain.split(' = ')));
  const chains = (await resolveText(text, 'plaintext', scripted(script)))
    .map(({ mentions }) => mentions.map((mention) => mention.text).filter((phrase) => phrases.has(phrase)).join(' = '));
  assert.deepEqual(chains.filter(Boolean).sort(), expected.toSorted());
}

export async function entityOf(text: string, script: Script, phrase: string) {
  const entities = await resolveText(text, 'plaintext', scripted(script));
  return entities.find(({ mentions }) => mentions.some((mention) => mention.text === phrase))!;
}
