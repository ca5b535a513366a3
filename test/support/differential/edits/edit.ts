import type { ExampleEdits } from "../../../../src/engine/rule.js";

/**
 * Ways to edit one part of an object. `usual` edits are mostly accepted and `unusual` ones mostly refused, but that only
 * steers the mix: the server gives every verdict. A pointer can start with one of the generator's `PREFIXES`. null removes
 * a field, and `#` stands for the object's number.
 */
export interface Choices {
  usual: ExampleEdits[];
  unusual: ExampleEdits[];
}

export const field = (pointer: string, usual: unknown[], unusual: unknown[] = []): Choices => ({
  usual: usual.map((value) => ({ [pointer]: value })),
  unusual: unusual.map((value) => ({ [pointer]: value })),
});

/** Fields that are set together: each row has a value for each pointer. */
export function fields(pointers: string[], usual: unknown[][], unusual: unknown[][] = []): Choices {
  const editsOf = (row: unknown[]) => Object.fromEntries(pointers.map((pointer, index) => [pointer, row[index]]));
  return { usual: usual.map(editsOf), unusual: unusual.map(editsOf) };
}

/** Edits that each set several fields, which need not be the same ones. */
export const either = (usual: ExampleEdits[], unusual: ExampleEdits[] = []): Choices => ({ usual, unusual });

export const letters = (count: number) => "a".repeat(count);
