import { readFile } from 'node:fs/promises';

/** Whether a file holds just this text, in UTF-8. An editor may read another encoding otherwise than we do, and then damage it. */
export function holdsAsUtf8(path: string, text: string): Promise<boolean> {
  return readFile(path).then((bytes) => new TextDecoder().decode(bytes) === text, () => false);
}
