import { Analysis } from '../../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { joinCharacters } from '../../../server/src/features/manuscript/characters';
import { type Proposal } from '../../../server/src/features/rewriting/proposal';
import { resolverFor } from '../../../server/src/host/models';
import { rewrite, unmapped } from '../../../server/src/text/rewrite';

/** Markdown files, the first with `^` for the cursor. */
export async function read(...marked: string[]) {
  const files = await Promise.all(marked.map(async (source, index) => {
    const text = source.replace('^', '');
    const reading = new Analysis(resolverFor('fast')).update(text, 'markdown').final;
    return { name: `${index}.md`, text, format: 'markdown' as const, chains: await reading.whole(NO_PAUSE), parsed: reading.parsed };
  }));
  return { manuscript: await joinCharacters(files, [], NO_PAUSE), files, cursor: marked[0].indexOf('^') };
}

/** The text after all the edits, with the unticked ones in braces. */
export function shown(text: string, proposals: Pick<Proposal, 'start' | 'end' | 'text' | 'doubt'>[] = []): string {
  return rewrite(unmapped(text), proposals.map((edit) => (edit.doubt ? { ...edit, text: `{${edit.text}}` } : edit))).text;
}
