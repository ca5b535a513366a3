import { testServerRule } from "./landscape.js";

const nginx = (enabled: boolean) => ({ "/spec/purpose": "evaluation", "/spec/addons/nginxIngress/enabled": enabled });
const deny = ["spec.addons.nginxIngress.enabled"];

testServerRule("nginx-ingress", [
  { name: "disabled", change: nginx(false) },
  {
    name: "in a new Shoot",
    change: nginx(true),
    deny,
    message: "the nginxIngress addon can no longer be enabled; remove it, and deploy an ingress controller of your own",
  },
  { name: "switched on", before: nginx(false), change: nginx(true), deny },
  { name: "kept", before: nginx(true), change: { "/spec/hibernation/enabled": true } },
]);
