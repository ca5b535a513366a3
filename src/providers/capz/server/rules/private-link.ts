import type { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import type { LoadBalancer, PrivateLink } from "../../generated/types.js";
import { addressProblem, AddressSpace } from "../address-space.js";
import { capzServer } from "../kinds.js";
import { checkedLoadBalancers } from "../load-balancers.js";
import { isName, NAME_CHARACTERS } from "../names.js";
import { subnetsOf } from "../subnets.js";
import type { ClusterView } from "../views.js";

const MOST_LINKS = 8;
const MOST_NAT_ADDRESSES = 8;

function* checkFrontends(link: PrivateLink, at: FieldPath, lb: LoadBalancer, lbPath: FieldPath): Generator<Violation> {
  const names = (lb.frontendIPs ?? []).map(({ name }) => name ?? "");
  const [known, isRepeat] = [new Set(names), repeatDetector()];
  const list = at.child("lbFrontendIPConfigNames");
  if (!link.lbFrontendIPConfigNames?.length) {
    yield { path: list, message: `the private link names no frontend; add ${oneOf(names, "")}` };
  }
  for (const [name, path] of itemsOf(link.lbFrontendIPConfigNames, list)) {
    if (!known.has(name)) {
      const message = `the load balancer has no frontend ${show(name)}; use ${oneOf(names, name)}`;
      yield { path, message, needs: [lbPath.child("frontendIPs"), lbPath.child("name")] };
      return;
    }
    if (isRepeat(name)) yield { path, message: `frontend ${show(name)} is listed twice; list it once` };
  }
}

function* checkNat({ natIPConfigurations = [] }: PrivateLink, at: FieldPath, view: ClusterView): Generator<Violation> {
  const list = at.child("natIPConfigurations");
  const amount = natIPConfigurations.length;
  if (amount === 0 || amount > MOST_NAT_ADDRESSES) {
    yield { path: list, message: `the private link has ${amount} NAT addresses; use 1 to ${MOST_NAT_ADDRESSES}` };
    return;
  }
  const subnets = subnetsOf(view);
  for (const [{ subnet = "", allocationMethod, privateIPAddress }, path] of itemsOf(natIPConfigurations, list)) {
    const entry = subnets.find((each) => each.subnet.name === subnet);
    if (!entry) {
      const names = subnets.flatMap((each) => each.subnet.name ?? []);
      const message = `the cluster has no subnet ${show(subnet)}; use ${oneOf(names, subnet)}`;
      yield { path: path.child("subnet"), message, needs: [view.networkPath.child("subnets")] };
    } else if (allocationMethod === "Static") {
      const problem = privateIPAddress
        ? addressProblem(privateIPAddress, new AddressSpace(entry.subnet.cidrBlocks), entry)
        : "a Static NAT address needs a privateIPAddress";
      if (!problem) continue;
      const message = `${problem}; use an address inside the subnet`;
      yield { path: path.child("privateIPAddress"), message, needs: [entry.at("cidrBlocks")] };
    }
  }
}

function* checkApprovals(link: PrivateLink, at: FieldPath): Generator<Violation> {
  const allowed = new Set(link.allowedSubscriptions);
  for (const [id, path] of itemsOf(link.autoApprovedSubscriptions, at.child("autoApprovedSubscriptions"))) {
    if (allowed.has(id)) continue;
    const message = `subscription ${show(id)} is approved, but not allowed; add it to allowedSubscriptions`;
    yield { path, message, needs: [at.child("allowedSubscriptions")] };
  }
}

function* checkLinks(lb: LoadBalancer, lbPath: FieldPath, view: ClusterView): Generator<Violation> {
  const isRepeat = repeatDetector();
  for (const [link, at] of itemsOf(lb.privateLinks, lbPath.child("privateLinks"))) {
    const [name, path] = [link.name ?? "", at.child("name")];
    if (!isName(name)) {
      yield { path, message: `the private link's name is ${show(link.name)}; use a name with only ${NAME_CHARACTERS}` };
    } else if (isRepeat(name)) {
      yield { path, message: `an earlier private link also has the name ${show(name)}; use each name once` };
    }
    yield* checkFrontends(link, at, lb, lbPath);
    yield* checkNat(link, at, view);
    yield* checkApprovals(link, at);
  }
}

export const privateLink: ServerRule = defineServerRule({
  id: "capz/private-link",
  kinds: [capzServer.cluster],
  levels: denyInEveryPreset,
  summary:
    "A private link is on an Internal apiServerLB, and has a name, frontends of that load balancer, and NAT addresses in the cluster's subnets.",
  why: "Azure forwards the link's traffic from a NAT address to a private frontend. It allows 8 links, with 8 NAT addresses each.",
  fix: "Use the names of the load balancer's frontends and of the cluster's subnets. List each approved subscription in allowedSubscriptions too.",
  example: {
    base: "valid/azure-cluster",
    change: {
      "/spec/networkSpec/apiServerLB/privateLinks": [
        {
          name: "api",
          lbFrontendIPConfigNames: ["api"],
          natIPConfigurations: [{ allocationMethod: "Dynamic", subnet: "control-plane" }],
        },
      ],
    },
  },
  *check(view) {
    for (const { field, lb, path: lbPath } of checkedLoadBalancers(view)) {
      const [amount, path] = [lb.privateLinks?.length ?? 0, lbPath.child("privateLinks")];
      if (amount === 0) continue;
      if (field !== "apiServerLB") yield { path, message: "only apiServerLB can have private links; remove them" };
      else if (lb.type !== "Internal") {
        const message = 'private links need a private cluster; remove them, or use apiServerLB.type "Internal"';
        yield { path, message, needs: [lbPath.child("type")] };
      } else if (amount > MOST_LINKS) {
        yield { path, message: `${amount} private links are too many; use at most ${MOST_LINKS}` };
      } else yield* checkLinks(lb, lbPath, view);
    }
  },
});
