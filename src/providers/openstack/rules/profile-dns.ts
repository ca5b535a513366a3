import type { Rule } from "../../../engine/rule.js";
import { isIpAddress } from "../../formats/cidr.js";
import { inProfile } from "../../gardener/fields.js";
import { anyText } from "../../gardener/text-format.js";
import { openstack } from "../kinds.js";

export const profileDns: Rule = openstack.profileRule({
  id: "openstack/profile-dns",
  summary: "DNS servers must be IP addresses, and dhcpDomain cannot be empty.",
  why: "The servers are set on the subnet of every Shoot, and Neutron accepts only addresses.",
  fix: "Use an IPv4 or IPv6 address without a port or prefix length. Leave out dhcpDomain if there is none.",
  example: { change: { "/spec/providerConfig/dnsServers/-": "dns.example.com" } },
  check: inProfile({
    "dnsServers[]": {
      allowed: "an IP address without a port or prefix length, such as 192.0.2.53 or 2001:db8::53",
      fits: isIpAddress,
    },
    dhcpDomain: anyText("a domain, or remove the field"),
  }),
});
