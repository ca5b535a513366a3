// A source that no other depends on can wait until we know whether it is needed.
import { canonicalJson } from "../engine/json.js";
import type { ObjectReference } from "../engine/kube-object.js";
import { lazy } from "../engine/memoize.js";
import type { Variables } from "../input/placeholders/expand.js";
import { Filler } from "../input/placeholders/fill.js";
import { Source as Text } from "../input/source.js";
import { GITOPS_TEXT } from "./gitops/deployer.js";
import { lineOf, type Postponed, type Source, type SourceReading, type TreeSetting } from "./source.js";

/** Text by which a build may make an object whose kind its files do not spell out. */
const HIDDEN_KIND = /allowKindChange|\/kind\b|(?:configMap|secret)Generator|generators/i;

function settingsOf({ key, target, namespace, deployment, unknownValues }: Source): unknown {
  return { key, target: target?.id, namespace, by: deployment?.by.value, unknownValues: unknownValues?.value };
}

function holderTest({ build }: Source, variables: Variables | undefined): Postponed["mayHold"] {
  const foreseen = lazy(() => build.foresee?.());
  const fill = (text = ""): string => (variables ? new Filler(variables).fill(new Text("", text)).text : text);
  return ({ kind, name, namespace }: ObjectReference) =>
    foreseen()?.some(
      // An object without a namespace gets one later.
      (each) => each.kind === kind && fill(each.name) === name && ["default", namespace].includes(fill(each.namespace)),
    ) ?? true;
}

/** Undefined for a source that must be read now: it may hold an object that others depend on. */
export function postpone(
  { source, parent }: Pick<SourceReading, "source" | "parent">,
  variables: Variables | undefined,
  { postpones, kinds: { dependedOn } }: TreeSetting,
  read: Postponed["read"],
): Postponed | undefined {
  const { digest, mentions } = source.build;
  if (!postpones || !dependedOn || !digest || !mentions || [dependedOn, GITOPS_TEXT, HIDDEN_KIND].some(mentions))
    return undefined;
  const settings = [source, ...lineOf(parent).map((each) => each.source)].map(settingsOf);
  return {
    id: canonicalJson([digest(), settings, variables && [...variables]]),
    mayHold: holderTest(source, variables),
    read,
  };
}
