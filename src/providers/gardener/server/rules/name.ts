import { FieldPath } from "../../../../engine/field-path.js";
import { nameOf, namespaceOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { count, show } from "../../../../engine/wording.js";
import { checkDnsLabel } from "../advice.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { projectOf } from "../project.js";

const MOST_CHARACTERS = 21;
const LONGEST_PROJECT_NAME = 10;
const path = FieldPath.of("metadata", "name");

/** The server adds five random characters to a `generateName`. */
function nameFor({ object }: WholeShootView): string {
  const prefix = object.metadata?.generateName;
  return nameOf(object) || (prefix ? `${prefix}xxxxx` : "");
}

function* checkLength(shoot: WholeShootView): Generator<Violation> {
  const [shootName, namespace, project] = [nameFor(shoot), namespaceOf(shoot.object), projectOf(shoot)];
  if (project === undefined) {
    if (shootName.length + LONGEST_PROJECT_NAME <= MOST_CHARACTERS) return;
    const message = `the name's length was not checked, because the project of namespace ${show(namespace)} is unknown; pass the Project with --data, or set the namespace`;
    yield { path, message, warnOnly: true };
    return;
  }
  const length = shootName.length + project.name.length;
  if (length <= MOST_CHARACTERS) return;
  const guess = project.isGuess
    ? " (the project is guessed from the namespace; if it has another name, pass it with --data)"
    : "";
  const problem = `name ${show(shootName)} and project ${show(project.name)} have ${length} characters together, and the limit is ${MOST_CHARACTERS}`;
  yield { path, message: `${problem}; shorten the name by ${count(length - MOST_CHARACTERS, "character")}${guess}` };
}

export const name: ServerRule = defineServerRule({
  id: "gardener/name",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: 'The name is a DNS label without "--". With the project\'s name, it has at most 21 characters.',
  why: "Gardener builds the names of namespaces, domains and cloud resources from both.",
  fix: "Choose another name. If the namespace is not garden-PROJECT, pass the Project with --data.",
  example: { base: "valid/openstack-shoot", change: { "/metadata/name": "shop-production-europe" } },
  *check(shoot, old) {
    const shootName = nameFor(shoot);
    yield* checkDnsLabel("name", shootName, 63, path);
    const prefix = shoot.object.metadata?.generateName;
    if (prefix && nameOf(shoot.object))
      yield* checkDnsLabel("generateName", prefix.replace(/-$/, "x"), 63, FieldPath.of("metadata", "generateName"));
    if (shootName.includes("--")) yield { path, message: `name ${show(shootName)} contains "--"; use a single "-"` };
    if (!old) yield* checkLength(shoot);
  },
});
