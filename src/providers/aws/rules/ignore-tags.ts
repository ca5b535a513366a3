import { itemsOf } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import { infrastructurePath } from "../../gardener/paths.js";
import { patternFormat } from "../../gardener/text-format.js";
import type { InfrastructureConfig } from "../generated/types.js";
import { aws } from "../kinds.js";

const RESERVED_PREFIXES = ["kubernetes.io", "gardener.cloud"];
const tagsPath = infrastructurePath.child("ignoreTags");
const tagKey = patternFormat(/^[\w +=.:/@-]+$/, 128, "1 to 128 letters, digits, spaces or the characters _+=.:/@-");
const checkFormats = fields<NonNullable<InfrastructureConfig["ignoreTags"]>>({
  "keys[]": tagKey,
  "keyPrefixes[]": tagKey,
});

function reservedBy(text: string, isPrefix: boolean): string | undefined {
  if (isPrefix ? "Name".startsWith(text) : text === "Name") return "Name";
  const prefix = RESERVED_PREFIXES.find((each) => text.startsWith(each) || (isPrefix && each.startsWith(text)));
  return prefix && `${prefix}*`;
}

export const ignoreTags: Rule = aws.shootRule({
  id: "aws/ignore-tags",
  summary:
    "Ignored tags have valid keys, and do not cover Name or the tags that start with kubernetes.io or gardener.cloud.",
  why: "Gardener and Kubernetes find their resources by these tags, so they must be able to write them.",
  fix: "List only the tags of other tools.",
  example: { change: { "/spec/provider/infrastructureConfig/ignoreTags": { keys: ["Name"] } } },
  *check({ infrastructure }) {
    const tags = infrastructure?.ignoreTags;
    yield* checkFormats(tags, tagsPath);
    for (const list of ["keys", "keyPrefixes"] as const) {
      for (const [text, path] of itemsOf(tags?.[list], tagsPath.child(list))) {
        const reserved = text && reservedBy(text, list === "keyPrefixes");
        if (reserved) yield { path, message: `${show(text)} covers tags that are reserved (${reserved}); remove it` };
      }
    }
  },
});
