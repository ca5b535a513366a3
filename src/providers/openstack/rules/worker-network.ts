import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import { checkContainment, checkRangeFormat, clusterRanges } from "../../gardener/ranges.js";
import { anyText, between, required } from "../../gardener/text-format.js";
import type { Networks } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { networksPath, subnetIdPath } from "../paths.js";

const workerRangePath = networksPath.child("workers");
const deprecatedRangePath = networksPath.child("worker");
const subnetPoolPath = networksPath.child("subnetPool");

const checkSubnetPool = fields<Networks>({
  "subnetPool.id": required(anyText("the id of a subnet pool")),
  "subnetPool.prefixLength": required(between(1, 32)),
});

function* checkSource({ workers, worker, subnetPool, subnetId }: Networks): Iterable<Violation> {
  const range = workers || worker;
  if (!range && !subnetPool && subnetId === undefined) {
    yield {
      path: workerRangePath,
      message:
        'the nodes have no subnet; set workers to a range such as "10.250.0.0/19", or set subnetPool or subnetId',
      needs: [deprecatedRangePath, subnetPoolPath, subnetIdPath],
    };
  }
  if (range && subnetPool) {
    yield {
      path: subnetPoolPath,
      message: `subnetPool cannot be combined with the worker range ${show(range)}; remove one of them`,
    };
  }
  if (subnetId !== undefined && (range || subnetPool)) {
    const other = range ? `the worker range ${show(range)}` : "subnetPool";
    yield { path: subnetIdPath, message: `an existing subnet cannot be combined with ${other}; remove one of them` };
  }
}

export const workerNetwork: Rule = openstack.shootRule({
  id: "openstack/worker-network",
  summary:
    "The subnet of the nodes needs one source: a valid range inside spec.networking.nodes, a subnet pool, or an existing subnet.",
  why: "The subnet needs exactly one source for its range, and the control plane reaches only addresses in the nodes range.",
  fix: "Set networks.workers to a range inside spec.networking.nodes, networks.subnetPool with an id and a prefixLength, or networks.subnetId.",
  example: { change: { "/spec/provider/infrastructureConfig/networks/workers": "10.251.0.0/19" } },
  *check({ spec, infrastructure }) {
    if (!infrastructure) return;
    const { networks = {} } = infrastructure;
    const { workers, worker } = networks;
    yield* checkSource(networks);
    if (workers) yield* checkRangeFormat(workers, workerRangePath);
    if (worker) yield* checkRangeFormat(worker, deprecatedRangePath);
    const [text, path] = workers ? [workers, workerRangePath] : [worker, deprecatedRangePath];
    const inside = [clusterRanges(spec).nodes];
    yield* checkContainment([{ name: "the worker range", text, path, inside, needs: [workerRangePath] }]);
    if (networks.subnetPool) yield* checkSubnetPool(networks, networksPath);
  },
});
