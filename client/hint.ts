import { window } from 'vscode';
import { literal } from '../server/src/base/display';

const HINT_MILLISECONDS = 4000;

/** Says something in passing, in the status bar. */
export function showHint(text: string): void {
  window.setStatusBarMessage(literal(text), HINT_MILLISECONDS);
}
