import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specPath } from "../../paths.js";
import { anyShoot, WholeShootView } from "../kind.js";
import { anyProfile } from "../profile/kinds.js";

/** Gardener reads only the first PEM block. */
function startsWithCertificate(bundle: string): boolean {
  const start = bundle.search(/^-----BEGIN .*-----[ \t\r]*$/m);
  const end = bundle.indexOf("\n-----END CERTIFICATE-----", start);
  if (start < 0 || end < 0 || !bundle.startsWith("-----BEGIN CERTIFICATE-----", start)) return false;
  // Loaded late, because few Shoots have a bundle.
  const { X509Certificate } = process.getBuiltinModule("node:crypto");
  const body = bundle.slice(bundle.indexOf("\n", start), end).replace(/\s/g, "");
  try {
    return new X509Certificate(Buffer.from(body, "base64")).raw.toString("base64") === body;
  } catch {
    return false;
  }
}

export const caBundle: ServerRule = defineServerRule({
  id: "gardener/ca-bundle",
  kinds: [anyShoot, ...anyProfile],
  levels: denyInEveryPreset,
  summary: "The caBundle of a pool or a profile starts with a certificate in PEM format.",
  why: "Gardener installs the text on the nodes as it is.",
  fix: "Paste the certificates themselves as a YAML block with |, and do not encode them in base64 again.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/caBundle": "our-ca" } },
  *check(view) {
    const bundles =
      view instanceof WholeShootView
        ? view.pools.map(({ name, worker, path }) => ({ owner: `pool ${show(name)}`, bundle: worker.caBundle, path }))
        : [{ owner: "the profile", bundle: view.spec.caBundle, path: specPath }];
    for (const { owner, bundle, path } of bundles) {
      if (bundle === undefined || startsWithCertificate(bundle)) continue;
      const message = `the caBundle of ${owner} does not start with a valid certificate; paste it in PEM format, with its line breaks`;
      yield { path: path.child("caBundle"), message };
    }
  },
});
