import { emptyReading, sourceOf, unpackInto } from "../../src/input/unpack.js";

/** The start of a document, for tests that are about its other fields. */
export const HEAD = "apiVersion: test/v1\nkind: Test\nmetadata: {name: a}\n";

/** What a file named in.yaml with this content holds. */
export function readingOf(content: string | Buffer) {
  const reading = emptyReading();
  unpackInto(reading, sourceOf("in.yaml", Buffer.from(content)));
  return reading;
}

export const objectsIn = (content: string | Buffer) => readingOf(content).manifests.map(({ object }) => object);
