import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** The licence of every library that one of these source files belongs to. Their terms ask that it go with each copy. */
export function bundledLicences(sources: string[]): string {
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const terms = file ? readFileSync(join(folder, file), 'utf8').trim() : `${license} licence. The package has no licence file: see NOTICE.`;
    return `${name} ${version}\n\n${terms}\n`;
  }).join(`\n${'-'.repeat(80)}\n\n`);
}
