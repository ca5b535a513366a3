import { printableJson } from "../../engine/wording.js";
import { isLeft, isReady, type Upgrade, type Upgrades } from "../../upgrade/outcome.js";
import { findingAsJson } from "../findings/json.js";

function upgradeOf(upgrade: Upgrade, isWritten = false): object {
  const { path, pool, image, from, to, later, endsEarly, purpose, expires, edit, blockers, changes } = upgrade;
  const { source, ...object } = upgrade.object;
  return {
    ...{
      object,
      source,
      purpose,
      field: path.toString(),
      pool,
      image,
      from,
      to,
      later,
      endsEarly: endsEarly || undefined,
      expires,
    },
    changes: changes.map(({ pool, effect, machines }) => ({ pool, effect, machines })),
    file: edit?.position.file,
    line: edit?.position.line,
    blockers: blockers.map((finding) => findingAsJson(finding, object)),
    written: isWritten && isReady(upgrade),
    reason: isLeft(upgrade) ? edit?.whyLeft : undefined,
  };
}

function listOf(key: string, items: readonly object[]): string {
  const lines = items.map((item) => `\n    ${printableJson(item)}`);
  return `  "${key}": [${lines.join(",")}${items.length > 0 ? "\n  " : ""}]`;
}

/** One item of a list per line. */
export function* asJson({ upgrades, unplanned, unread, isWritten }: Upgrades): Generator<string> {
  const lists = {
    upgrades: upgrades.map((each) => upgradeOf(each, isWritten)),
    unplanned: unplanned.map(({ object: { source, ...object }, path, position, reason }) => ({
      object,
      source,
      field: path?.toString(),
      file: position?.file,
      line: position?.line,
      reason,
    })),
    unread,
  };
  const parts = Object.entries(lists).map(([key, items]) => listOf(key, items));
  yield `{\n${parts.join(",\n")}\n}\n`;
}
