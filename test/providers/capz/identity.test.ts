import { testRule } from "../../support/rule-tester.js";
import { GROUP_ID, MACHINE, POOL, TEMPLATE } from "./objects.js";

const [identity, list, role] = ["/spec/identity", "/spec/userAssignedIdentities", "/spec/systemAssignedIdentityRole"];
const [name, deprecatedName] = [`${role}/name`, "/spec/roleAssignmentName"];
const [roleField, nameField] = ["spec.systemAssignedIdentityRole", "spec.systemAssignedIdentityRole.name"];
const [user, system] = [{ [identity]: "UserAssigned" }, { [identity]: "SystemAssigned" }];
const [guid, otherGuid] = ["11111111-2222-3333-4444-555555555555", "66666666-7777-8888-9999-000000000000"];
const providerID = `${GROUP_ID}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/nodes`;
const listField = ["spec.userAssignedIdentities"];

testRule("capz/user-identities", { base: MACHINE }, [
  { name: "a list without the identity", change: { [list]: [{ providerID }] }, deny: listField },
  { name: "the identity without a list", change: user, deny: listField },
  { name: "or with an empty one", change: { ...user, [list]: [] }, deny: listField },
  { name: "both", change: { ...user, [list]: [{ providerID }] } },
  { name: "a faulty identity", change: { [identity]: "userAssigned", [list]: [{ providerID }] } },
  { name: "a pool's unused list stays", base: POOL, before: { [list]: [{ providerID }] }, warn: listField },
  {
    name: "but does not grow",
    base: POOL,
    before: { [list]: [{ providerID }] },
    change: { [`${list}/-`]: { providerID } },
    deny: listField,
  },
]);

const identities = ["nodes", providerID, `azure://${providerID}`, ""].map((providerID) => ({ providerID }));

testRule("capz/user-identity-id", { base: POOL }, [
  {
    name: "a bare name among IDs",
    change: { ...user, [list]: identities },
    deny: ["spec.userAssignedIdentities[0].providerID"],
  },
  { name: "another identity", change: { [list]: identities } },
]);

testRule("capz/role-needs-identity", { base: MACHINE }, [
  { name: "even an empty role", change: { [role]: {} }, deny: [roleField] },
  { name: "with the identity", change: { ...system, [role]: {} } },
  { name: "a faulty identity", change: { [identity]: "system", [role]: {} } },
]);

const bothNames = { [name]: guid, [deprecatedName]: guid };

testRule("capz/role-name-conflict", { base: MACHINE }, [
  { name: "both", change: bothNames, deny: [nameField] },
  { name: "one empty", change: { ...bothNames, [deprecatedName]: "" } },
  { name: "an update of a machine", before: {}, change: bothNames, warn: [nameField] },
  { name: "an update of a pool", base: POOL, before: {}, change: bothNames, deny: [nameField] },
]);

testRule("capz/role-name", { base: MACHINE }, [
  {
    name: "either name",
    change: { ...system, [name]: "a", [deprecatedName]: "b" },
    deny: [nameField, "spec.roleAssignmentName"],
  },
  { name: "a GUID in braces", change: { ...system, [name]: `{${guid}}` } },
  { name: "no name", change: { ...system, [role]: {} } },
  { name: "another identity", change: { [deprecatedName]: "b" } },
]);

const inTemplate = (edits: object) =>
  Object.fromEntries(Object.entries(edits).map(([pointer, value]) => [`/spec/template${pointer}`, value]));

testRule("capz/template-role-name", { base: TEMPLATE }, [
  {
    name: "either name, whatever the identity",
    change: inTemplate(bothNames),
    deny: [`spec.template.${nameField}`, "spec.template.spec.roleAssignmentName"],
  },
  { name: "an empty name", change: inTemplate({ [name]: "" }) },
]);

testRule("capz/template-role-complete", { base: TEMPLATE }, [
  {
    name: "an empty role",
    change: inTemplate({ ...system, [role]: { scope: "" } }),
    deny: [`spec.template.${roleField}.definitionID`, `spec.template.${roleField}.scope`],
  },
  { name: "a complete role", change: inTemplate({ ...system, [role]: { scope: GROUP_ID, definitionID: "reader" } }) },
  { name: "no role", change: inTemplate(system) },
  { name: "another identity", change: inTemplate({ [role]: {} }) },
]);

testRule("capz/pool-role-name-immutable", { base: POOL, before: { ...system, [name]: guid } }, [
  { name: "changed", change: { [name]: otherGuid }, deny: [nameField] },
  { name: "removed", change: { [role]: null }, deny: [nameField] },
  { name: "moved to the deprecated field", change: { [role]: null, [deprecatedName]: guid } },
  { name: "gone with the identity", change: { [identity]: "None", [role]: null } },
  { name: "set for the first time", before: system, change: { [name]: guid } },
]);
