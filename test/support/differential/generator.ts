import type { KubeObject } from "../../../src/engine/kube-object.js";
import type { ExampleEdits } from "../../../src/engine/rule.js";
import { edited } from "../examples.js";
import { AWS_EDITS } from "./edits/aws.js";
import { AZURE_EDITS } from "./edits/azure.js";
import { derivedEdit } from "./edits/derived.js";
import type { Choices } from "./edits/edit.js";
import { GCP_EDITS } from "./edits/gcp.js";
import { KUBERNETES_EDITS } from "./edits/kubernetes.js";
import { OPENSTACK_EDITS } from "./edits/openstack.js";
import { pool, POOL_EDITS } from "./edits/pools.js";
import { NAMESPACED_PROFILE_EDITS, PROFILE_EDITS, USES } from "./edits/profiles.js";
import { COMMON_CONFIG_EDITS } from "./edits/providers.js";
import { SETTINGS_EDITS } from "./edits/settings.js";
import { NAME_EDITS, NETWORK_EDITS, SCHEMA_EDITS, SHOOT_EDITS } from "./edits/shoot.js";
import type { FieldsByKind } from "./fields.js";
import { configOf } from "./profiles.js";
import { Random } from "./random.js";
import type { Recipe } from "./record.js";
import { providerOf, STARTS } from "./starts.js";

const PROFILE_PERCENT = 26;

/** `*` is one of the pools. */
const PREFIXES = {
  W: "/spec/provider/workers/*",
  K: "/spec/kubernetes",
  N: "/spec/networking",
  NC: "/spec/networking/providerConfig",
  I: "/spec/provider/infrastructureConfig",
  CP: "/spec/provider/controlPlaneConfig",
  WC: "/spec/provider/workers/*/providerConfig",
  C: "/spec/providerConfig",
};
const CONFIG_KINDS = {
  I: "InfrastructureConfig",
  CP: "ControlPlaneConfig",
  WC: "WorkerConfig",
  C: "CloudProfileConfig",
};

const CORE_EDITS = {
  Shoot: [...POOL_EDITS, ...KUBERNETES_EDITS, ...SHOOT_EDITS, ...SETTINGS_EDITS, ...NETWORK_EDITS, ...SCHEMA_EDITS],
  CloudProfile: PROFILE_EDITS,
  NamespacedCloudProfile: NAMESPACED_PROFILE_EDITS,
};
const CONFIG_EDITS = { openstack: OPENSTACK_EDITS, azure: AZURE_EDITS, aws: AWS_EDITS, gcp: GCP_EDITS };

/** What maintenance or a person may do to a stored Shoot, which its manifest does not know of. */
const DRIFTS = [
  [{ op: "add", path: "/spec/kubernetes/version", value: "1.33.10" }],
  [{ op: "add", path: "/spec/kubernetes/version", value: "1.34.2" }],
  [{ op: "add", path: "/spec/provider/workers/0/machine/image/version", value: "1877.4.0" }],
  [{ op: "add", path: "/spec/provider/workers/0/maxUnavailable", value: 1 }],
  [{ op: "add", path: "/spec/provider/workers/-", value: pool("by-hand", { minimum: 10, maximum: 10 }) }],
  [{ op: "add", path: "/spec/purpose", value: "production" }],
];

const valueAt = (object: unknown, pointer: string) =>
  pointer
    .split("/")
    .slice(1)
    .reduce((value, key) => value?.[key], object);

/** An object, and the edits that it has taken. */
class Draft {
  readonly edits: ExampleEdits[] = [];

  constructor(
    public object: KubeObject,
    readonly provider: string,
    private readonly random: Random,
  ) {}

  /** Expands the prefixes. A config that is edited and missing is first given its apiVersion and kind. */
  expander() {
    const pools = this.object.spec?.provider?.workers;
    const index = `${this.random.below((Array.isArray(pools) && pools.length) || 1)}`;
    return (key: string) => key.replace(/^[A-Z]+/, (prefix) => PREFIXES[prefix].replace("*", index));
  }

  apply(short: ExampleEdits, expand = this.expander()): void {
    const edits = {};
    for (const [key, value] of Object.entries(short)) {
      const [, prefix = ""] = /^([A-Z]+)\//.exec(key) ?? [];
      const isMissing = prefix in CONFIG_KINDS && valueAt(this.object, expand(prefix)) === undefined;
      if (isMissing) edits[expand(prefix)] = configOf(this.provider, CONFIG_KINDS[prefix], {});
      edits[expand(key)] = value;
    }
    const editsAPool = Object.keys(edits).some((key) => /workers\/\d/.test(key));
    if (editsAPool && !this.object.spec?.provider?.workers?.length) return;
    try {
      const next = edited(this.object, edits);
      // An index past the end of a list leaves a hole.
      if (/[[,]null/.test(JSON.stringify(next))) return;
      this.object = next;
      this.edits.push(edits);
    } catch (error) {
      // An earlier edit has put a value of another type on the way.
      if (!(error instanceof TypeError)) throw error;
    }
  }
}

/** Makes Shoots and profiles, and updates of them. The same seed, edits and fields give the same ones. */
export class Generator {
  private readonly random: Random;
  private readonly starts: string[];
  private count = 0;

  constructor(
    seed: number,
    private readonly fields: FieldsByKind,
    providers: readonly string[],
  ) {
    this.random = new Random(seed);
    this.starts = Object.keys(STARTS).filter((start) => providers.includes(providerOf(start)));
  }

  creation(): Recipe {
    const isShoot = !this.random.percent(PROFILE_PERCENT);
    const start = this.random.pick(this.starts.filter((name) => (STARTS[name].kind === "Shoot") === isShoot));
    const draft = new Draft(STARTS[start], providerOf(start), this.random);
    if (isShoot && this.random.percent(2)) draft.apply(this.random.pick([...NAME_EDITS.usual, ...NAME_EDITS.unusual]));
    return { start, id: this.nextId(), edits: this.edit(draft) };
  }

  updateOf(stored: KubeObject, { start }: Recipe): ExampleEdits[] {
    return this.edit(new Draft(stored, providerOf(start), this.random));
  }

  /** A Shoot for this profile, and for some CloudProfiles a namespaced one. */
  usersOf({ kind, metadata: { name } }: KubeObject, { start }: Recipe): Recipe[] {
    const uses = { "/spec/cloudProfile": { kind, name }, ...this.random.pick(USES) };
    const shoot = { start: `${providerOf(start)} Shoot, plain`, id: this.nextId(), edits: [uses] };
    if (kind !== "CloudProfile" || this.random.percent(70)) return [shoot];
    const edits = [{ "/spec/parent/name": name }];
    return [shoot, { start: start.replace(kind, "NamespacedCloudProfile"), id: this.nextId(), edits }];
  }

  /** A JSON Patch for one stored Shoot in five. */
  drift(): object[] | undefined {
    return this.random.percent(20) ? this.random.pick(DRIFTS) : undefined;
  }

  private nextId(): string {
    return `s${(this.count++).toString(36).padStart(4, "0")}`;
  }

  /** Some usual edits, and then often an unusual or a derived one: to Gardener's fields, or to the provider's. */
  private edit(draft: Draft): ExampleEdits[] {
    const { random } = this;
    const { kind, spec } = draft.object;
    const isShoot = kind === "Shoot";
    const inConfigs = (!isShoot || spec.provider?.workers !== undefined) && random.percent(isShoot ? 45 : 25);
    const written: Choices[] =
      inConfigs && isShoot ? [...CONFIG_EDITS[draft.provider], ...COMMON_CONFIG_EDITS] : CORE_EDITS[kind];
    const withUsual = written.filter(({ usual }) => usual.length > 0);
    const isDerived = (inConfigs && !isShoot) || random.percent(isShoot ? 38 : 30);
    const isUnusual = !isDerived && random.percent(55);
    for (let left = random.below(3) + (isDerived || isUnusual ? 0 : 1); left > 0; left--)
      draft.apply(random.pick(random.pick(withUsual).usual));
    for (let left = random.pick([1, 1, 1, 2]); left > 0; left--) {
      if (isUnusual) draft.apply(random.pick(written.flatMap(({ unusual }) => unusual)));
      else if (isDerived) this.derive(draft, inConfigs);
    }
    return draft.edits;
  }

  private derive(draft: Draft, inConfigs: boolean): void {
    const { object, provider } = draft;
    if (!inConfigs) return draft.apply(derivedEdit(object, "", this.fields[object.kind], this.random));
    const prefix = object.kind === "Shoot" ? this.random.pick(["I", "I", "CP", "WC", "WC"]) : "C";
    const [expand, fields] = [draft.expander(), this.fields[`${provider} ${CONFIG_KINDS[prefix]}`]];
    draft.apply(derivedEdit(valueAt(object, expand(prefix)), prefix, fields, this.random), expand);
  }
}
