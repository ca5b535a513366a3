import { builtins } from "./builtins.js";
import { conversions } from "./conversions.js";
import { lists } from "./lists.js";
import { maps } from "./maps.js";
import { regexes } from "./regexes.js";
import type { Definition } from "./signature.js";
import { texts } from "./texts.js";
import { versions } from "./versions.js";

const functions = new Map(
  Object.entries({ ...builtins, ...conversions, ...lists, ...maps, ...regexes, ...texts, ...versions }),
);

/** `mustFirst` and the others fail just where their plain forms do. */
const ALSO_WITH_MUST = `append push prepend first last rest initial reverse compact uniq without has slice deepCopy merge
  mergeOverwrite toJson toPrettyJson toRawJson regexFind regexFindAll regexReplaceAll regexReplaceAllLiteral regexSplit`;

for (const name of ALSO_WITH_MUST.split(/\s+/)) {
  functions.set(`must${name.charAt(0).toUpperCase()}${name.slice(1)}`, functions.get(name) as Definition);
}

export const FUNCTIONS: ReadonlyMap<string, Definition> = functions;
