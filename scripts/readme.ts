import { readFileSync } from 'node:fs';

const RELATIVE_PICTURE = /!\[[^\]]*\]\([^):]+\)/g;
const RELATIVE_LINK = /\[([^\]]*)\]\([^):]+\)/g;

/** The README for the extension's page in VS Code, which shows pictures from the web alone and follows no relative link. */
export function extensionPage(): string {
  return readFileSync('README.md', 'utf8').replace(RELATIVE_PICTURE, '').replace(RELATIVE_LINK, '$1');
}
