// Most characters are ASCII letters, which settles most questions without a regular expression.

export function isLowerCase(code: number): boolean {
  return code >= 0x61 && code <= 0x7A;
}

export function isLetter(code: number): boolean {
  return isLowerCase(code | 0x20);
}

export function isLetterOrDigit(code: number): boolean {
  return isLetter(code) || (code >= 0x30 && code <= 0x39);
}
