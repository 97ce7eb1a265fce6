/** FNV-1a. Trained models are keyed by these values, so a change here means training again. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** Combines two hashes or small numbers into one hash. Order matters. */
export function mix(a: number, b: number): number {
  const product = Math.imul(a, 0x9e3779b1);
  const hash = Math.imul(((product << 15) | (product >>> 17)) ^ b, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
