import { toJsonSchema } from '@valibot/to-json-schema';
import { writeFileSync } from 'node:fs';
import { PROJECT } from '../server/src/project/format';
import { PROJECT_FILE } from '../server/src/project/name';

export function writeSchema(): void {
  // A check is code, which a schema cannot hold.
  const schema = toJsonSchema(PROJECT, { ignoreActions: ['check'] });
  writeFileSync('dist/antecedent.schema.json', `${JSON.stringify({ title: PROJECT_FILE, ...schema }, undefined, 2)}\n`);
}
