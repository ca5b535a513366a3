import { isList } from "../../engine/json.js";
import { printableJson } from "../../engine/wording.js";
import {
  isCertain,
  type Acceptance,
  type ExpiringVersion,
  type Notice,
  type Plan,
  type PlannedObject,
  type PoolChange,
  type Unplanned,
} from "../../plan/outcome.js";
import { noteOf } from "../../plan/wording.js";

function acceptanceOf({ rule, exemption, approval, expired }: Acceptance): object {
  const match = exemption ?? expired;
  return {
    accepted: (exemption ?? approval) && true,
    approval,
    exemption: match && { rule, reason: match.reason, until: match.until },
  };
}

function withSourceBeside(item: { object?: PlannedObject | undefined }): object {
  if (!item.object) return item;
  const { source, ...object } = item.object;
  return { ...item, object, source };
}

function entryOf(change: PoolChange): object {
  const { object, pool, effect, machines } = change;
  const causes = change.causes.map(({ holder, path, from = null, to = null }) => {
    return { kind: (holder ?? object).kind, field: path.toString(), from, to };
  });
  return {
    object,
    pool,
    effect,
    certain: isCertain(change),
    note: noteOf(change),
    machines,
    causes,
    ...acceptanceOf(change),
  };
}

function noticeOf({ object, path, message, affected }: Notice): object {
  return { object, field: path?.toString(), message, affected: affected?.map(withSourceBeside) };
}

function expiryOf({ object, pool, image, version, expires }: ExpiringVersion): object {
  return { object, pool, image, version, expires };
}

/** The keys of a plan's JSON, without those that it does not have. */
export function fieldsOf({
  changes,
  unplanned,
  deletedClusters,
  notices,
  expiring,
  unread,
  notRead,
  digest,
}: Plan): Record<string, unknown> {
  const listOf = <T>(items: readonly T[], shape: (item: T) => object): object[] =>
    items.map((item) => withSourceBeside(shape(item)));
  const unplannedOf = (each: Unplanned): object => ({
    object: each.object,
    reason: each.reason,
    ...acceptanceOf(each),
  });
  const fields = {
    changes: listOf(changes, entryOf),
    unplanned: unplanned.length > 0 && listOf(unplanned, unplannedOf),
    deletedClusters:
      deletedClusters.length > 0 && listOf(deletedClusters, (each) => ({ object: each.object, ...acceptanceOf(each) })),
    unread,
    notRead,
    digest,
    expiring: expiring && listOf(expiring.versions, expiryOf),
    notices: notices.length > 0 && listOf(notices, noticeOf),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

/** One item of a list per line. */
export function* asJson({ unread = [], ...plan }: Plan): Generator<string> {
  for (const [index, [key, value]] of Object.entries(fieldsOf({ ...plan, unread })).entries()) {
    yield `${index > 0 ? "," : "{"}\n  "${key}": `;
    if (!isList(value) || value.length === 0) yield printableJson(value);
    else yield* [...value.map((item, at) => `${at > 0 ? "," : "["}\n    ${printableJson(item)}`), "\n  ]"];
  }
  yield "\n}\n";
}
