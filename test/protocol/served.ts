import { filler } from '../unit/scripted';
import { Editor, type EditorOptions } from './editor';

export const STORY = 'Maria thanked Tom.\r\n\r\nThen she lost her key.';
export const BOOK = `Maria sang.\n\n${filler(1500)}Maria sat down, and she slept.`;

/** An editor with this text open. The engine is the quickest to load. */
export async function editing(text: string, options?: EditorOptions, languageId?: string): Promise<Editor> {
  const editor = await Editor.start({ initializationOptions: { engine: 'hybrid' }, ...options });
  editor.open(text, languageId);
  return editor;
}
