import { changeOf } from "../../../../engine/difference.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { specOf } from "../../place.js";
import { kubeadmControlPlaneTemplateKind } from "../kinds.js";
import { comparableTemplates } from "../stored-config.js";

export const templateImmutable: ServerRule = defineServerRule({
  id: "cluster-api/template-immutable",
  kinds: [kubeadmControlPlaneTemplateKind],
  levels: denyInEveryPreset,
  summary: "A KubeadmControlPlaneTemplate's spec.template.spec never changes.",
  why: "Cluster API refuses the edit, so that a class changes only through its references.",
  fix: "Copy the template to a new name, and refer to that in the ClusterClass.",
  example: {
    base: "context/class-templates",
    before: {},
    change: { "/spec/template/spec/kubeadmConfigSpec/verbosity": 4 },
  },
  *checkUpdate(template, old) {
    // A faulty value looks unchanged only if both sides keep it in the same place.
    const hasFaults = template.faults.unreadable.length + old.faults.unreadable.length > 0;
    if (hasFaults && template.object.apiVersion !== old.object.apiVersion) return;
    const [before, after] = comparableTemplates(old.object, template.object);
    const change = changeOf(before, after);
    if (!change) return;
    const message = `the template cannot change ${change}; copy it to a new name, and refer to that in the class`;
    yield { path: specOf(template).at("template").at("spec").path, message };
  },
});
