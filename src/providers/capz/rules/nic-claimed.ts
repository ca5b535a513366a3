import { isBeingDeleted, nameOf, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { capz } from "../kinds.js";
import { hasNamedNic, nicFieldPath } from "../nic-fields.js";
import { nicsOf, otherHolders } from "../nics.js";

/** Names no machine of another namespace, which the user may have no right to see. */
function describeHolder(holders: readonly KubeObject[], namespace: string): string {
  const [name] = holders
    .filter((holder) => namespaceOf(holder) === namespace)
    .map(nameOf)
    .sort();
  return name === undefined ? "an AzureMachine in another namespace" : `AzureMachine ${show(name)}`;
}

export const nicClaimed: Rule = defineRule({
  id: "capz/nic-claimed",
  kinds: [capz.machine],
  createOnly: [capz.machine],
  levels: denyInStrict,
  summary: "A named NIC belongs to one AzureMachine.",
  why: "A NIC attaches to one VM at a time, so the second machine would wait for it for ever.",
  fix: "Name another NIC, or delete the machine that holds this one first.",
  example: { base: "valid/azure-machine", change: { "/spec/networkInterfaces/0/name": "db-0-nic" } },
  *check(view) {
    if (!hasNamedNic(view)) return;
    const {
      object,
      circumstances: { inventory },
    } = view;
    const nics = nicsOf(object, inventory).filter(({ named }) => named);
    const holdersByKey = otherHolders(object, nics, inventory);
    for (const { index, name, resourceGroup, key } of nics) {
      const holders = holdersByKey.get(key) ?? [];
      if (holders.length === 0) continue;
      const staying = holders.filter((holder) => !isBeingDeleted(holder));
      const warnOnly = staying.length === 0;
      const nic = `NIC ${show(name)}${resourceGroup ? ` in resource group ${show(resourceGroup)}` : ""}`;
      const holder = describeHolder(warnOnly ? holders : staying, namespaceOf(object));
      const outcome = warnOnly
        ? ", which is being deleted; it attaches once that machine is gone"
        : "; name another NIC, or delete that machine first";
      yield {
        path: nicFieldPath(view, index, "name"),
        message: `${nic} belongs to ${holder}${outcome}`,
        needs: [nicFieldPath(view, index, "resourceGroup")],
        warnOnly,
      };
    }
  },
});
