import { readFileSync } from 'node:fs';

const PICTURE = /(?<=!\[[^\]]*\]\()[^):]+\.png(?=\))/g;
const RELATIVE_LINK = /(?<!!)\[([^\]]*)\]\([^):]+\)/g;

/** The README for the extension's page in VS Code, which follows no relative address: pictures are inlined, and links become their words. */
export function selfContainedReadme(): string {
  return readFileSync('README.md', 'utf8')
    .replace(PICTURE, (path) => `data:image/png;base64,${readFileSync(path, 'base64')}`)
    .replace(RELATIVE_LINK, '$1');
}
