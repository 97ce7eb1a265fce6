import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Step } from '../step';

export const nicknamesStep: Step = {
  data: 'Carlton Northern\'s list of English nicknames',
  train(corpora) {
    const model = new Map<string, string[]>();
    for (const [, name, nickname] of readFileSync(join(corpora, 'nicknames', 'names.csv'), 'utf8').matchAll(/^(.+),has_nickname,(\S+)/gm)) {
      model.set(nickname, [...model.get(nickname) ?? [], name]);
    }
    return { model, scores: { nicknames: model.size } };
  },
};
