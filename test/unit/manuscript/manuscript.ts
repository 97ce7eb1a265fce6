import { Analysis } from '../../../server/src/analysis/analysis';
import { NO_PAUSE } from '../../../server/src/analysis/pause';
import { joinCharacters } from '../../../server/src/features/manuscript/characters';
import type { Manuscript } from '../../../server/src/features/manuscript/manuscript';
import { skeletonOf } from '../../../server/src/features/manuscript/skeleton';
import type { Guidance } from '../../../server/src/project/format';
import type { Format } from '../../../server/src/text/block';
import { type Script, scripted } from '../scripted';

/** A file's text, or that with what the writer has said of it. */
export type Chapter = string | ({ text: string } & Guidance);

export interface Setting extends Pick<Guidance, 'characters'> {
  script?: Script;
  format?: Format;
}

export async function manuscriptOf(chapters: Chapter[], setting: Setting = {}): Promise<Manuscript> {
  const { script = {}, characters = [], format = 'plaintext' } = setting;
  const files = await Promise.all(chapters.map(async (chapter, index) => {
    const { text, ...guidance } = typeof chapter === 'string' ? { text: chapter } : chapter;
    const chains = await new Analysis(scripted(script)).update(text, format, { ...guidance, characters }).final.whole(NO_PAUSE);
    return { name: `file ${index + 1}`, text, format, chains: await skeletonOf(chains, NO_PAUSE) };
  }));
  return joinCharacters(files, characters, NO_PAUSE);
}
