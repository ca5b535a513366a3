import { join } from "node:path";
import { globSync } from "tinyglobby";

export const TESTS = join(import.meta.dirname, "../..");

/** A test file belongs to the first group that matches its path. Each group has an entry file under test/suites. */
export const GROUPS = {
  "integration/gardener": /^integration\/(gardener|recorded)/,
  "integration/clouds": /^integration\/(azure|openstack|reconcile|survival)/,
  "integration/repositories":
    /^integration\/(argo-cd|chart-|check-|flux|git-|listed-|pull-requests|recipes|sources|upgrade)/,
  "integration/other": /^integration\//,
  "quick/servers": /reconcile|^(kubernetes|webhook)\//,
  "quick/commands": /^(cli|library|plan)\//,
  "quick/other": /^/,
};

export type Group = keyof typeof GROUPS;

const groupOf = (file: string) => Object.entries(GROUPS).find(([, pattern]) => pattern.test(file))![0];

export const filesOf = (group: Group) =>
  globSync("**/*.test.ts", { cwd: TESTS })
    .filter((file) => groupOf(file) === group)
    .sort();
