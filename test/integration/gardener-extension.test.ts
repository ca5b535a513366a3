// Gardener's source holds the real CRDs of its operator and of the Prometheus operator.
import { join } from "node:path";
import { render } from "../support/chart.js";
import { edited, example } from "../support/examples.js";
import { ApiServer } from "../support/kubernetes/api-server.js";
import { findBinaries, HOW_TO_GET_BINARIES } from "../support/kubernetes/binaries.js";
import { hasGo, HOW_TO_GET_GARDENER, pinned, sourceOf } from "../support/kubernetes/gardener-binary.js";
import { findRenderers, HOW_TO_GET_RENDERERS } from "../support/renderers.js";
import { serverTest } from "../support/server-test.js";

const CRDS = [
  "operator.gardener.cloud_extensions",
  "monitoring.coreos.com_servicemonitors",
  "monitoring.coreos.com_prometheusrules",
];

const source = hasGo() ? sourceOf(pinned("gardener")) : undefined;
const missing =
  (!source && HOW_TO_GET_GARDENER) ||
  (!findBinaries() && HOW_TO_GET_BINARIES) ||
  (!findRenderers() && HOW_TO_GET_RENDERERS);

serverTest("the real CRDs accept the example Extension and the chart's monitoring", missing, async (t) => {
  const apiServer = await ApiServer.start({ crds: [] });
  t.teardown(() => apiServer.stop());
  const files = CRDS.map((name) => `--filename=${join(source!, `example/operator/10-crd-${name}.yaml`)}`);
  await apiServer.kubectlOk(["create", ...files]);
  await apiServer.kubectlOk(["wait", "--for=condition=Established", ...files]);
  const create = (objects) => apiServer.kubectl(["create", "--dry-run=server", "--validate=strict", "-f-"], objects);

  const extension = example("gardener-extension");
  t.match(await create([extension]), { status: 0 });
  t.match(await create([edited(extension, { "/spec/deployment/typo": 1 })]), { status: 1, stderr: /unknown field/ });

  const monitoring = { serviceMonitor: { enabled: true }, prometheusRule: { enabled: true } };
  for (const certificate of [{}, { source: "supplied", secretName: "ours", ca: "-----BEGIN CERTIFICATE-----" }]) {
    const { status, stdout } = await create(await render({ ...monitoring, certificate }, "default"));
    t.match({ status, stdout }, { status: 0, stdout: /prometheusrule.*created[^]*servicemonitor.*created/ });
  }
});
