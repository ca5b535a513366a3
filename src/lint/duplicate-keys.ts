import type { GivenObject } from "../change/change.js";
import { duplicateKey } from "../engine/command-rules.js";
import type { Engine } from "../engine/engine.js";
import { FieldPath } from "../engine/field-path.js";
import { asWarning } from "../engine/finding.js";
import type { Kind } from "../engine/kind.js";
import { coverageOf, rulingOn, targetOf } from "../engine/ruling.js";
import { show } from "../engine/wording.js";
import type { RepeatedKey } from "../input/manifest.js";
import type { PlacedFinding } from "../report/report.js";

/** These findings are about a file's text, which the engine never sees. */
export function duplicateKeyFindings(
  given: GivenObject,
  kind: Kind | undefined,
  engine: Engine,
): (PlacedFinding & Pick<RepeatedKey, "path" | "position">)[] {
  const { object, manifest } = given;
  if (manifest.repeatedKeys.length === 0) return [];
  const setting = engine.settingOf(duplicateKey.id);
  const coverage = coverageOf(setting, targetOf(object, kind?.resource ?? { namespaced: true }), engine.now);
  return manifest.repeatedKeys.flatMap(({ path, position, overridden }) => {
    const earlier = overridden ? `the one on line ${overridden.line}` : "an earlier one";
    const message = `duplicate key ${show(path.at(-1))}: this value replaces ${earlier}; remove one`;
    const ruling = rulingOn({ message }, setting, coverage);
    if (!ruling) return [];
    const finding = { rule: duplicateKey.id, field: FieldPath.of(...path).toString(), path, position, ...ruling };
    return engine.mode === "warn" ? asWarning(finding) : finding;
  });
}
