import { denyInEveryPreset } from "../../../../engine/levels.js";
import { repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { kubeadmConfigOf } from "../../groups.js";
import type { Place } from "../../place.js";
import { kubeadmConfigTemplateKind, kubeadmControlPlaneKind, kubeadmControlPlaneTemplateKind } from "../kinds.js";

type Config = Place<Api.KubeadmConfigSpec>;

function* checkEither<T>(
  { value, path }: Place<T>,
  first: keyof T & string,
  second: keyof T & string,
): Generator<Violation> {
  if (value?.[first] && value[second]) yield { path, message: `both ${first} and ${second} are set; remove one` };
}

function* checkFiles(config: Config): Generator<Violation> {
  const isRepeat = repeatDetector();
  for (const file of config.at("files").items()) {
    yield* checkEither(file, "content", "contentFrom");
    const { value, path } = file.at("path");
    if (value && isRepeat(value))
      yield { path, message: `an earlier file also has the path ${show(value)}; merge the two` };
  }
}

function* checkPartitions(config: Config): Generator<Violation> {
  for (const partition of config.at("diskSetup").at("partitions").items()) {
    const { value = [], path } = partition.at("diskLayout");
    const total = value.reduce((sum, { percentage = 0 }) => sum + percentage, 0);
    if (total > 100) yield { path, message: `the percentages add up to ${total}; use at most 100` };
  }
}

/** Without its feature gate, Ignition is refused altogether. So these are refused in every cluster. */
function* checkIgnition(config: Config): Generator<Violation> {
  const [format, disks] = [config.at("format"), config.at("diskSetup")];
  if (format.value !== "ignition") {
    const { additionalConfig, strict } = config.value?.ignition?.containerLinuxConfig ?? {};
    if (additionalConfig || strict)
      yield {
        path: format.path,
        message: `format is ${show(format.value)}, but ignition is set; use "ignition", or remove that`,
      };
    return;
  }
  const unsupported: Place<unknown>[] = [
    ...(config.value?.bootCommands?.length ? [config.at("bootCommands")] : []),
    ...config
      .at("users")
      .items()
      .map((user) => user.at("inactive")),
    ...config
      .at("files")
      .items()
      .map((file) => file.at("encoding"))
      .filter(({ value }) => value !== "base64"),
    ...disks
      .at("partitions")
      .items()
      .map((partition) => partition.at("tableType"))
      .filter(({ value }) => value !== "gpt"),
    ...disks
      .at("filesystems")
      .items()
      .flatMap((filesystem) => [filesystem.at("replaceFS"), filesystem.at("partition")]),
  ];
  for (const { value, path } of unsupported)
    if (value)
      yield {
        path,
        message: `Ignition does not support ${path.fieldName ?? ""} ${show(value)}; remove it, or use the format cloud-config`,
      };
}

export const kubeadmConfig: ServerRule = defineServerRule({
  id: "cluster-api/kubeadm-config",
  kinds: [kubeadmControlPlaneKind, kubeadmControlPlaneTemplateKind, kubeadmConfigTemplateKind],
  levels: denyInEveryPreset,
  summary:
    "A kubeadm config has each file once, one source for each content and password, partitions that fit, and only what its format supports.",
  why: "Cluster API could not turn it into bootstrap data.",
  fix: "Remove one of the settings that conflict.",
  example: {
    base: "valid/kubeadm-config-template",
    change: { "/spec/template/spec/files/-": { path: "/etc/motd", content: "Welcome." } },
  },
  *check(view, old) {
    const config = kubeadmConfigOf(view, old);
    yield* checkFiles(config);
    for (const user of config.at("users").items()) yield* checkEither(user, "passwd", "passwdFrom");
    yield* checkEither(
      config.at("joinConfiguration").at("discovery").at("file").at("kubeConfig").at("user"),
      "authProvider",
      "exec",
    );
    yield* checkPartitions(config);
    yield* checkIgnition(config);
  },
});
