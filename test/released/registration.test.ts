import { readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { withoutProviders } from "../../src/engine/catalogue.js";
import { catalogue } from "../../src/providers/index.js";
import { OPT_IN_PROVIDERS } from "../../src/providers/opt-in.js";
import { ROOT } from "../support/examples.js";

t.test("an upgrade registers the webhook for no provider that 0.2.0 did not have", async (t) => {
  const { kinds } = withoutProviders(catalogue, OPT_IN_PROVIDERS);
  t.strictSame(new Set(kinds.map(({ provider }) => provider)), new Set(["openstack", "azure", "capz"]));
  const shipped = readFileSync(join(ROOT, "manifests/base/webhooks.yaml"), "utf8");
  for (const name of OPT_IN_PROVIDERS) t.notMatch(shipped, name);
});
