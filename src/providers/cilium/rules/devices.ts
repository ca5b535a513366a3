import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { inNetwork, networkExample } from "../../gardener/network-plugin.js";
import type { TextFormat } from "../../gardener/text-format.js";
import type { NetworkConfig } from "../generated/types.js";
import { cilium } from "../kind.js";

const LONGEST_NAME = 15;

const DEVICE: TextFormat = {
  allowed: `one name of 1 to ${LONGEST_NAME} bytes, without a slash or a space`,
  // Go's \s is these five alone.
  fits: (name) => Buffer.byteLength(name) <= LONGEST_NAME && /^[^/\t\n\f\r ]+$/.test(name),
};

export const devices: Rule = defineRule({
  id: "cilium/devices",
  kinds: [cilium],
  levels: denyInEveryPreset,
  summary: "Each device is the name of a Linux network interface.",
  why: "The extension refuses a name that no interface can have.",
  fix: "Give each device an item of its own.",
  example: networkExample("cilium", { devices: ["eth0 eth1"] }),
  check: inNetwork<NetworkConfig>({ "devices[]": DEVICE, directRoutingDevice: DEVICE }),
});
