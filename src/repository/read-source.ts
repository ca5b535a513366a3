// The one way from a source to its objects.
import { resolve } from "node:path";
import { InputError } from "../engine/input-error.js";
import { show } from "../engine/wording.js";
import type { Variables } from "../input/placeholders/expand.js";
import { Filler } from "../input/placeholders/fill.js";
import { checkSpelling } from "../input/spelling.js";
import { emptyReading } from "../input/unpack.js";
import { GITOPS_TEXT } from "./gitops/deployer.js";
import { generatedBy, isFluxInstance } from "./gitops/flux-instance.js";
import { postpone } from "./postponed.js";
import { RenderError } from "./render.js";
import type { Doubt, Source, SourceReading, TreeSetting } from "./source.js";

const CONFIG_MAP = /\bkind: *["']?ConfigMap|configMapGenerator/;

/** A source that cannot hold our kinds, nor anything that deploys or configures them, need not render. */
function mustRender({ isListed, build: { mentions }, deployment }: Source, { kinds }: TreeSetting): boolean {
  if (isListed === true || !mentions) return true;
  const patterns = [kinds.wanted, GITOPS_TEXT, ...(deployment?.appliedBy === "flux" ? [CONFIG_MAP] : [])];
  return patterns.some((pattern) => mentions(pattern));
}

/** The flag's values win over the config file's. Under Flux, they stand only for what the repository does not have. */
function variablesOf({ variables, deployment }: Source, ofFlag: Variables | undefined): Variables | undefined {
  if (!variables) return deployment ? undefined : ofFlag;
  // Flux removes line breaks from values.
  const own = Array.from(variables, ([name, value]) => [name, value?.replaceAll("\n", "")] as const);
  if (!deployment) return new Map([...own, ...(ofFlag ?? [])]);
  return new Map([...own, ...(ofFlag ?? []), ...own.filter(([, value]) => value !== undefined)]);
}

/** Flux applies nothing of a Kustomization with such a placeholder, and clusterctl prints nothing. */
function faultsOf(source: Source, { unfilled }: Filler, { tree }: TreeSetting): Doubt[] {
  const mustBeSet = source.deployment?.variables?.mayLackSome === false;
  const fault = unfilled.find(({ unset }) => unset === undefined || mustBeSet);
  if (!fault) return [];
  const names = [...source.build.inputs];
  const file = names.find((name) => tree.text(name)?.text.includes(fault.placeholder));
  const cause = fault.unset
    ? `the variable ${show(fault.unset)} is not set; set it, give it a default, or write "$\${" for the plain text`
    : 'it has a malformed placeholder; write "${NAME}" or "${NAME:=default}", or "$${" for the plain text';
  const position = file
    ? tree.startOf(file)
    : (source.deployment?.by.positionOf([]) ?? tree.startOf(resolve(names[0] ?? "")));
  const about = { value: [fault, names.map((name) => tree.text(name)?.text)], positionOf: () => position };
  return [
    { about, reason: `source ${show(source.name)} cannot be applied, because ${cause}`, sign: true, type: "fault" },
  ];
}

/** A render that the tool refuses is a `failure`, since only both sides of a change tell whether it matters. */
export async function readSource(source: Source, setting: TreeSetting, parent?: SourceReading): Promise<SourceReading> {
  const { build, deployment, name } = source;
  const empty = {
    ...emptyReading(),
    unknownVersions: [],
    source,
    parent,
    generated: [],
    doubts: [],
    ownDoubts: build.doubts ?? [],
    warnings: [],
  };
  if (build.lacks) return { ...empty, failure: build.lacks };
  if (!mustRender(source, setting)) return empty;
  const variables = variablesOf(source, setting.variables);
  const postponed = postpone(empty, variables, setting, () =>
    readSource(source, { ...setting, postpones: false }, parent),
  );
  if (postponed) return { ...empty, postponed };
  const filler = variables && new Filler(variables, deployment?.variables?.positions);
  try {
    const reading = checkSpelling(await build.read(filler), setting.knownResources);
    const holdsOurs = reading.manifests.some(({ object }) => setting.kinds.includes(object));
    const isEmpty = source.isListed && name !== "" && reading.manifests.length + reading.problems.length === 0;
    const warnings = [
      ...(filler && holdsOurs && !deployment ? filler.warnings : []),
      ...(isEmpty ? ["it holds no object"] : []),
    ];
    // The deployers of a listed source are not followed.
    const instances = source.isListed ? [] : reading.manifests.filter(({ object }) => isFluxInstance(object));
    const syncs = await Promise.all(instances.map((each) => generatedBy(each, setting)));
    return {
      ...empty,
      ...reading,
      generated: syncs.flatMap(({ manifests }) => manifests),
      manifests: deployment
        ? reading.manifests.map((each) => ({ ...each, appliedBy: deployment.appliedBy }))
        : reading.manifests,
      ownDoubts: [
        ...empty.ownDoubts,
        ...syncs.flatMap(({ doubts }) => doubts),
        ...(filler && holdsOurs ? faultsOf(source, filler, setting) : []),
      ],
      warnings: warnings.map((warning) => (name ? `source ${name}: ${warning}` : warning)),
    };
  } catch (error) {
    if (error instanceof RenderError) return { ...empty, failure: error.message };
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`source ${name}: ${error.message}`, { cause: error });
  }
}
