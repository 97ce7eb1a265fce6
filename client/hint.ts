import { window } from 'vscode';

const HINT_MILLISECONDS = 4000;

/** For the places where VS Code would read `$(...)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, '\\$&');
}

/** Says something in passing, in the status bar. */
export function showHint(text: string): void {
  window.setStatusBarMessage(withoutIcons(text), HINT_MILLISECONDS);
}
