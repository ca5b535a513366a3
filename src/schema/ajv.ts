import { createRequire } from "node:module";
import type { Ajv, CodeKeywordDefinition, Options } from "ajv";
import { lazy } from "../engine/memoize.js";
import { secondsOf } from "./duration.js";

type Library = typeof import("ajv");

// No coercion, no defaults and no removal of fields: the object is checked exactly as it was sent.
// It stops at the first error, because a large object can have hundreds of thousands. `findFaults` finds the others.
const OPTIONS: Options = {
  messages: false,
  strict: false,
  strictNumbers: true,
  // The tests check our schemas against the meta-schema, so that startup does not have to.
  meta: false,
  validateSchema: false,
  code: { optimize: false },
};

/** JSON Schema has no way to bound a duration. Editors ignore these two keywords. */
function durationBound({ _ }: Library, keyword: "minDuration" | "maxDuration"): CodeKeywordDefinition {
  const source = _([secondsOf.toString()] as unknown as TemplateStringsArray);
  return {
    keyword,
    type: "string",
    code(context) {
      const seconds = _`${context.gen.scopeValue("func", { ref: secondsOf, code: source })}(${context.data})`;
      const limit = secondsOf(context.schema as string);
      context.fail(keyword === "minDuration" ? _`${seconds} < ${limit}` : _`${seconds} > ${limit}`);
    },
  };
}

export function createAjv(options: Options = {}): Ajv {
  const library = createRequire(import.meta.url)("ajv") as Library;
  const keywords = [durationBound(library, "minDuration"), durationBound(library, "maxDuration")];
  return new library.Ajv({ ...OPTIONS, keywords, ...options });
}

/** Loaded late: the build has compiled our schemas, so a run without faults does not need it. */
export const ajv: () => Ajv = lazy(createAjv);
