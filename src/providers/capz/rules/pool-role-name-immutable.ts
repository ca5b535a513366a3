import { checkFrozen } from "../../../engine/frozen.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { roleNameOf } from "../identity.js";
import { capz } from "../kinds.js";
import { specPath } from "../views.js";

export const poolRoleNameImmutable: Rule = defineRule({
  id: "capz/pool-role-name-immutable",
  kinds: [capz.pool],
  levels: denyInEveryPreset,
  summary: "The name of a pool's role assignment cannot change.",
  why: "The assignment exists in Azure under the old name, and a second one for the same role would be refused.",
  fix: "Keep the name that the stored pool has, or create a new pool.",
  example: {
    base: "valid/azure-machine-pool",
    before: {
      "/spec/identity": "SystemAssigned",
      "/spec/systemAssignedIdentityRole/name": "11111111-2222-3333-4444-555555555555",
    },
    change: { "/spec/systemAssignedIdentityRole/name": "66666666-7777-8888-9999-000000000000" },
  },
  *checkUpdate(pool, old) {
    const [from, to] = [old.access.systemAssignedIdentityRole?.name, roleNameOf(pool)];
    if (pool.access.identity !== "SystemAssigned" || !from) return;
    yield* checkFrozen(specPath.child("systemAssignedIdentityRole", "name"), from, to, {
      name: "the role assignment's name",
      advice: "keep it, or create a new pool",
    });
  },
});
