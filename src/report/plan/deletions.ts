// The words for a deleted cluster, in the text and Markdown formats of `plan` and `check`.
import { groupBy } from "../../engine/lists.js";
import { printable } from "../../engine/wording.js";
import type { Plan } from "../../plan/outcome.js";
import { describeAcceptance, describeMachines, labelOfPlanned } from "../../plan/wording.js";
import { code, fitting, prose, rest } from "../markdown.js";
import { totalOf } from "./totals.js";

const MAX_BYTES = 2000;

interface Deletion {
  readonly label: string;
  /** Such as ", with 2 to 6 machines", or empty. */
  readonly withMachines: string;
  readonly acceptance: string | undefined;
}

function deletionsOf({ changes, deletedClusters }: Plan): Deletion[] {
  const byObject = groupBy(
    changes.filter(({ effect }) => effect === "delete"),
    ({ object }) => labelOfPlanned(object),
  );
  return deletedClusters.map((cluster) => {
    const label = labelOfPlanned(cluster.object);
    const pools = byObject.get(label) ?? [];
    const withMachines = pools.length > 0 ? `, with ${describeMachines(totalOf("delete", pools).machines)}` : "";
    return { label, withMachines, acceptance: describeAcceptance(cluster) };
  });
}

export function deletionLines(plan: Plan): string[] {
  return deletionsOf(plan).map(
    ({ label, withMachines, acceptance }) =>
      `${printable(`${label}: this cluster will be deleted${withMachines}${acceptance ? ` (${acceptance})` : ""}`)}\n`,
  );
}

/** Empty if no cluster is deleted. */
export function deletionList(plan: Plan): string {
  const deletions = deletionsOf(plan);
  const items = fitting(
    deletions,
    ({ label, withMachines, acceptance }) =>
      `- ${code(label)}: **this cluster will be deleted**${withMachines}${acceptance ? ` (${prose(acceptance)})` : ""}\n`,
    MAX_BYTES,
  );
  return deletions.length > 0 ? `\n${items.join("")}${rest(deletions.length - items.length, "cluster")}` : "";
}
