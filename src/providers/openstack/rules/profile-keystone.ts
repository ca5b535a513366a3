import { X509Certificate } from "node:crypto";
import type { FieldPath } from "../../../engine/field-path.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import { profileConfigPath } from "../../gardener/paths.js";
import { anyText, required, unique } from "../../gardener/text-format.js";
import type { CloudProfileConfig } from "../generated/types.js";
import { openstack } from "../kinds.js";

const urlsPath = profileConfigPath.child("keystoneURLs");
const PEM_HEADER = /^-----BEGIN ([A-Z0-9 ]{1,64})-----/m;
const PEM_FOOTER = "-----END CERTIFICATE-----";

/** Never quotes the text, which may be a private key pasted by mistake. */
function certificateProblem(text: string): string | undefined {
  // OpenSSL would skip other blocks to find a certificate, but Gardener reads only the first.
  const header = PEM_HEADER.exec(text);
  if (!header) return "the text has no PEM block";
  if (header[1] !== "CERTIFICATE") return `the first PEM block is a ${show(header[1])}`;
  try {
    new X509Certificate(text.slice(header.index, text.indexOf(PEM_FOOTER, header.index) + PEM_FOOTER.length));
    return undefined;
  } catch {
    return "the first PEM block is not valid X.509";
  }
}

function* certificateViolations(text: string | undefined, path: FieldPath): Generator<Violation> {
  const problem = text && certificateProblem(text);
  if (problem)
    yield {
      path,
      message: `${problem}; use the CA's certificate in PEM format, starting with -----BEGIN CERTIFICATE-----`,
    };
}

const checkUrls = fields<CloudProfileConfig>({
  "keystoneURLs[].region": required(unique(anyText("the region's name, or keystoneURL for all regions"))),
  "keystoneURLs[].url": required(anyText("the Keystone URL of the region")),
});

export const profileKeystone: Rule = openstack.profileRule({
  id: "openstack/profile-keystone",
  summary: "A profile needs a Keystone URL, and can have only one per region. Its CA certificates must be valid PEM.",
  why: "Every call to OpenStack starts with a login at Keystone, so without these no Shoot can be reconciled.",
  fix: "Set keystoneURL, or one item of keystoneURLs per region. Give certificates as PEM, not in base64.",
  example: { change: { "/spec/providerConfig/keystoneURL": null } },
  *check({ config }) {
    if (!config) return;
    if (!config.keystoneURL && !config.keystoneURLs?.length) {
      const message = "there is no Keystone URL; set keystoneURL, or list one per region in keystoneURLs";
      yield { path: profileConfigPath.child("keystoneURL"), message, needs: [urlsPath] };
    }
    yield* certificateViolations(config.keystoneCACert, profileConfigPath.child("keystoneCACert"));
    yield* checkUrls(config, profileConfigPath);
    for (const [{ caCert }, path] of itemsOf(config.keystoneURLs, urlsPath))
      yield* certificateViolations(caCert, path.child("caCert"));
  },
});
