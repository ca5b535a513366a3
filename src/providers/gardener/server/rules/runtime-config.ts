import { childOf } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { apiServerPath } from "../../paths.js";
import { checkKnownIn } from "../api-server-life.js";
import { APIS, type Api } from "../api-server-tables.js";
import { anyShoot } from "../kind.js";

const configPath = apiServerPath.child("runtimeConfig");

function allNames(): string[] {
  return Object.entries(APIS).flatMap(([name, { resources = {} }]) => [
    name,
    ...Object.keys(resources).map((resource) => `${name}/${resource}`),
  ]);
}

/** The API of this name, and then those that go with it: a group's resources, or a resource's group. */
function apisOf(name: string): Api[] {
  const whole = childOf(APIS, name) as Api | undefined;
  if (whole) return [whole, ...Object.values(whole.resources ?? {})];
  const slash = name.lastIndexOf("/");
  const group = childOf(APIS, name.slice(0, Math.max(slash, 0))) as Api | undefined;
  const resource = childOf(group?.resources, name.slice(slash + 1)) as Api | undefined;
  return group && resource ? [resource, group] : [];
}

export const runtimeConfig: ServerRule = defineServerRule({
  id: "gardener/runtime-config",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Each API in the API server's runtimeConfig exists in the Kubernetes version. One that Gardener needs stays on.",
  why: "The API server does not start with an unknown API, and Gardener cannot run the cluster without some of them.",
  fix: "Write the key as GROUP/VERSION or GROUP/VERSION/RESOURCE, or remove it.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/kubernetes/kubeAPIServer/runtimeConfig": { "apps/v1": false } },
  },
  *check(shoot) {
    for (const [name, isOn] of Object.entries(shoot.spec.kubernetes?.kubeAPIServer?.runtimeConfig ?? {})) {
      const [path, apis] = [configPath.entry(name), apisOf(name)];
      const unknown = checkKnownIn(shoot.versionOf(), { kind: "API", name, life: apis[0], known: allNames }, path);
      const isNeeded = apis.some(({ neededBy }) => neededBy === "all" || (neededBy === "nodes" && shoot.hasPools));
      if (unknown) yield { ...unknown, isUnknownKey: true };
      else if (!isOn && isNeeded) yield { path, message: `Gardener needs the API ${show(name)}; remove the entry` };
    }
  },
});
