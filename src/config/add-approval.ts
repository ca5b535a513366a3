import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isMap, isSeq, parseAllDocuments } from "yaml";
import type { Approval } from "../engine/policy.js";
import { replaceFile } from "../process/replace-file.js";

const EMPTY_CONFIG = "version: 1\n";

/** For the text of a valid config file. It keeps the comments, and the line endings. */
function withApproval(text: string, approval: Approval, dropped: ReadonlySet<string>): string {
  const documents = parseAllDocuments(text, { merge: true });
  const document = documents.find(({ contents }) => isMap(contents));
  if (!document) return withApproval(`${text}${/[^\n]$/.test(text) ? "\n" : ""}${EMPTY_CONFIG}`, approval, dropped);
  const entry = document.createNode(approval, { flow: true });
  const list = document.get("approvals");
  if (isSeq(list)) {
    const isDropped = (item: unknown): boolean => {
      if (!isMap(item)) return false;
      const plan = (item.get("plan", true) as { source?: string } | undefined)?.source;
      return dropped.has(JSON.stringify([plan, item.get("reason")]));
    };
    list.items = [...list.items.filter((item) => !isDropped(item)), entry];
  } else document.set("approvals", document.createNode([entry]));
  const written = documents
    .map((each) => each.toString({ lineWidth: 0, flowCollectionPadding: !/\[\S/.test(text) }))
    .join("");
  return (
    (text.startsWith("\ufeff") ? "\ufeff" : "") + (text.includes("\r\n") ? written.replace(/\r?\n/g, "\r\n") : written)
  );
}

/** Makes the file if there is none. `dropped` are the approvals that are spent. */
export function addApproval(file: string, approval: Approval, dropped: readonly Approval[]): void {
  const path = existsSync(file) ? realpathSync(file) : file;
  const keys = new Set(dropped.map(({ plan, reason }) => JSON.stringify([plan, reason])));
  const text = withApproval(existsSync(path) ? readFileSync(path, "utf8") : "", approval, keys);
  replaceFile(path, text);
}
