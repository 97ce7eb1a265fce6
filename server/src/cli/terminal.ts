import { CONTROL } from '../base/display';

export const ERROR_STATUS = 2;

/** For all that comes from the user: text, file names and arguments. A tab is harmless. */
export function printable(text: string): string {
  return text.replace(CONTROL, (control) => (control === '\t' ? control : '\uFFFD'));
}

/** `JSON.stringify` escapes only the ASCII controls. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(CONTROL, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function warn(message: string): void {
  process.stderr.write(`antecedent: ${printable(message)}\n`);
}

/** Says what went wrong in one line, and makes the command fail when it ends. */
export function reportError(message: string): void {
  warn(message);
  process.exitCode = ERROR_STATUS;
}

/** Waits until the text is taken, so that a closed pipe is noticed before more work is done. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}
