import fc from 'fast-check';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 30);

/** Tries a property on new random input until the time is up. A failure is shrunk, and printed with its seed. */
export function fuzz<Input>(title: string, property: fc.IProperty<Input>): void {
  test(title, () => {
    for (const end = Date.now() + 1000 * SECONDS; Date.now() < end;) fc.assert(property);
  });
}
