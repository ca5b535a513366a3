// Compiling a Shoot's schemas takes longer than all the rest of linting it, so the build does that.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { SchemaObject } from "ajv";
import { lazy } from "../engine/memoize.js";
import { ajv } from "./ajv.js";

type Validator = (value: unknown) => boolean;

/** The schemas for the build to compile, by the file that it writes. */
export const declaredValidators: Map<string, () => SchemaObject> = new Map();

/** The source has no build, and compiles a schema when it is first needed. */
export function declareValidator(id: string, schema: () => SchemaObject): () => Validator {
  const file = fileURLToPath(new URL(`../validators/${id}.cjs`, import.meta.url));
  declaredValidators.set(file, schema);
  const compiled = (): Validator => (createRequire(import.meta.url)(file) as { validate: Validator }).validate;
  return lazy(() => (existsSync(file) ? compiled() : ajv().compile(schema())));
}
