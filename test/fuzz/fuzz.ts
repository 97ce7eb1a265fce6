import * as fc from 'fast-check';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 30);

/** Tries a property on new random input until the time is up. A failure is shrunk, and printed with its seed. */
export function fuzz<Input>(title: string, property: fc.Property<Input>): void {
  test(title, async () => {
    for (const end = Date.now() + 1000 * SECONDS; Date.now() < end;) await fc.assert(property);
  });
}
