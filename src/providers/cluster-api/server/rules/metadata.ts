import { FieldPath } from "../../../../engine/field-path.js";
import { annotationOf, nameOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import {
  isAnnotationKey,
  isDnsName,
  isLabelKey,
  isLabelValue,
  LABEL_KEY_ADVICE,
  LABEL_VALUE_ADVICE,
} from "../../../formats/kubernetes-names.js";
import { CONCURRENCY_ANNOTATION } from "../../annotations.js";
import type * as Api from "../../generated/types.js";
import { controlPlaneSpecOf, groupsOf, metadataOf, type AnyView } from "../../groups.js";
import { specOf, Place } from "../../place.js";
import { CLUSTER_NAME_LABEL } from "../../resources.js";
import { allKinds } from "../kinds.js";

const metadataPath = FieldPath.of("metadata");

function* checkEntries({ value, path }: Place<Api.Metadata>, overwritten?: string): Generator<Violation> {
  for (const [field, isKey] of [
    ["labels", isLabelKey],
    ["annotations", isAnnotationKey],
  ] as const) {
    for (const [key, text] of Object.entries(value?.[field] ?? {})) {
      const at = path.child(field).entry(key);
      if (!isKey(key))
        yield { path: at, message: `key ${show(key)} is not valid; use ${LABEL_KEY_ADVICE}`, isUnknownKey: true };
      else if (field === "labels" && key !== overwritten && !isLabelValue(text))
        yield { path: at, message: `${show(text)} is not a label value; use ${LABEL_VALUE_ADVICE}` };
    }
  }
}

function* checkName({ object }: AnyView): Generator<Violation> {
  const [name, path] = [nameOf(object), metadataPath.child("name")];
  const isLabel = object.kind === "Cluster" || object.kind === "MachineDeployment";
  if (name === "" || (isDnsName(name) && (!isLabel || isLabelValue(name)))) return;
  const advice = `use up to ${isLabel ? 63 : 253} lower-case letters, digits, "-" and ".", with a letter or digit at both ends`;
  yield { path, message: `${show(name)} is not a valid name; ${advice}` };
}

export const metadata: ServerRule = defineServerRule({
  id: "cluster-api/metadata",
  kinds: allKinds,
  levels: denyInEveryPreset,
  summary: "Names, labels and annotations are valid, also those that are passed on to machines.",
  why: "Cluster API copies them to the objects that it makes, and puts the name of a Cluster or a MachineDeployment into a label.",
  fix: "Correct the name, key or value. A free text belongs in an annotation.",
  example: { base: "valid/machine-deployment", change: { "/spec/template/metadata/labels/team": "web shop" } },
  *check(view: AnyView, old?: AnyView) {
    const { object } = view;
    const overwritten = object.kind === "MachineDeployment" ? CLUSTER_NAME_LABEL : undefined;
    yield* checkName(view);
    yield* checkEntries(new Place(object.metadata, metadataPath), overwritten);
    yield* checkEntries(controlPlaneSpecOf(view, old).at("machineTemplate").at("metadata"));
    for (const group of groupsOf(view)) yield* checkEntries(metadataOf(group));
    if (
      object.kind === "MachineDeployment" ||
      object.kind === "KubeadmConfigTemplate" ||
      (object.kind === "KubeadmControlPlaneTemplate" && !old)
    )
      yield* checkEntries(
        specOf<{ template?: { metadata?: Api.Metadata } }>({ object }).at("template").at("metadata"),
        overwritten,
      );

    const concurrency =
      object.kind === "Cluster" && object.spec?.topology ? annotationOf(object, CONCURRENCY_ANNOTATION) : undefined;
    if (concurrency === undefined || /^\+?0*[1-9]\d*$/.test(concurrency)) return;
    const message = `${show(concurrency)} is not a number of pools; use "1" or more`;
    yield { path: metadataPath.child("annotations").entry(CONCURRENCY_ANNOTATION), message };
  },
});
