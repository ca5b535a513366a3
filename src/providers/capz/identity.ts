import type { FieldPath } from "../../engine/field-path.js";
import type { VmView } from "./views.js";

/** The name of the role assignment, from whichever field gives it. */
export function roleNameOf({ access }: VmView): string | undefined {
  return access.systemAssignedIdentityRole?.name || access.roleAssignmentName || undefined;
}

/** Each of the two fields for that name that is set. */
export function* setRoleNames({ access, accessPath }: VmView): Generator<[name: string, path: FieldPath]> {
  const name = access.systemAssignedIdentityRole?.name;
  if (name) yield [name, accessPath.child("systemAssignedIdentityRole", "name")];
  if (access.roleAssignmentName) yield [access.roleAssignmentName, accessPath.child("roleAssignmentName")];
}
