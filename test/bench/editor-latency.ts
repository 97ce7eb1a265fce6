// Times the built server through the protocol: npm run bench -- FILE [ENGINE]
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_ENGINE } from '../../server/src/engines/names';
import { Editor } from '../protocol/editor';

const PLACES = [0, 0.25, 0.5, 0.75, 0.95];
const KEYSTROKES = 10;
const HOVER_INTERVAL = 30;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function print(what: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  console.log(what.padEnd(42), times.length > 1 ? `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)} (${times.length} times)` : at(1));
}

async function main(file: string, engine: string): Promise<void> {
  const text = readFileSync(file, 'utf8');
  const pronouns = [...text.matchAll(/\b(?:he|she|it|they)\b/g)];
  const pronounAt = (share: number) => pronouns[Math.floor(share * pronouns.length)];
  const hover = (editor: Editor, share: number) => editor.hover(pronounAt(share)[0], pronounAt(share).index);
  // It counts only once it is the chosen engine's own answer.
  const finalHover = async (editor: Editor, share: number) => {
    while ((await hover(editor, share))?.includes('A first answer'));
  };
  const open = async () => {
    const editor = await Editor.start({ initializationOptions: { engine } });
    editor.open(text, file.endsWith('.md') ? 'markdown' : 'plaintext');
    return editor;
  };

  for (const share of PLACES) {
    const start = performance.now();
    const editor = await open();
    await hover(editor, share);
    print(`Server start to first hover, at ${100 * share}%`, [performance.now() - start]);
    await finalHover(editor, share);
    if (engine === 'accurate') print('  and to the language model\'s answer', [performance.now() - start]);
    editor.stop();
  }

  const opened = performance.now();
  const editor = await open();
  await finalHover(editor, 0.5);
  const meanwhile: number[] = [];
  do {
    meanwhile.push(await timed(() => hover(editor, 0.5)));
    await sleep(HOVER_INTERVAL);
  } while (editor.statuses.at(-1)?.state === 'reading');
  print('Server start to the whole document', [performance.now() - opened]);
  print('Hover during background work', meanwhile);

  const afterwards: number[] = [];
  // A language model reads only around the cursor, so its analysed text is that near the middle.
  const [from, width] = engine === 'accurate' ? [0.5, 0.01] : [0, 1];
  for (let step = 0; step < 100; step++) afterwards.push(await timed(() => hover(editor, from + width * step / 100)));
  print('Hover on the analysed document', afterwards);

  // From the end backwards, so that what is typed moves none of the pronouns that are still to come.
  const keystrokes: number[] = [];
  for (const share of PLACES.toReversed()) {
    const { 0: pronoun, index } = pronounAt(share);
    await finalHover(editor, share);
    for (let key = 0; key < KEYSTROKES; key++) {
      keystrokes.push(await timed(() => {
        editor.replace('', key === 0 ? ' ' : 'o', index + pronoun.length + key);
        return finalHover(editor, share);
      }));
      await sleep(HOVER_INTERVAL);
    }
  }
  print('Keystroke to a current hover', keystrokes);
  editor.stop();
}

const [file, engine = DEFAULT_ENGINE] = process.argv.slice(2);
if (file) {
  void main(file, engine);
} else {
  console.error('Usage: npm run bench -- FILE [ENGINE]');
  process.exitCode = 2;
}
