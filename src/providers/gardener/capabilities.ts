import type { Capabilities, CapabilityDefinition } from "./generated/types.js";

export const ARCHITECTURE = "architecture";
export const ARCHITECTURES: readonly string[] = ["amd64", "arm64"];
export const DEFAULT_ARCHITECTURE = "amd64";

/**
 * A CloudProfile's `spec.machineCapabilities`. The flavors of images and the capabilities of machine types are read
 * through it: a capability that they leave out has all its defined values, and one that is not defined has none.
 */
export class CapabilityDefinitions {
  readonly names: readonly string[];
  readonly #defined = new Map<string, { list: readonly string[]; set: ReadonlySet<string> }>();

  constructor(definitions: readonly CapabilityDefinition[] = []) {
    for (const { name = "", values } of definitions) {
      const set = new Set(values);
      this.#defined.set(name, { list: [...set], set });
    }
    this.names = [...this.#defined.keys()];
  }

  /** Without capabilities, a profile matches images and machine types by architecture alone. */
  get inUse(): boolean {
    return this.names.length > 0;
  }

  defines(name: string, value?: string): boolean {
    const defined = this.#defined.get(name);
    return defined !== undefined && (value === undefined || defined.set.has(value));
  }

  definedValues(name: string): readonly string[] {
    return this.#defined.get(name)?.list ?? [];
  }

  /** What a flavor or a machine type supports of one capability. */
  valuesOf(capabilities: Capabilities | undefined, name: string): readonly string[] {
    const own =
      this.defines(name) && capabilities && Object.hasOwn(capabilities, name) ? capabilities[name] : undefined;
    return own ?? this.definedValues(name);
  }

  /** The same text for two flavors exactly if they support the same. It grows with the flavor, not the definitions. */
  keyOf(flavor: Capabilities = {}): string {
    const narrowed: [string, string[]][] = [];
    for (const name of Object.keys(flavor).sort()) {
      const defined = this.#defined.get(name)?.set;
      if (!defined) continue;
      const values = [...new Set(flavor[name])].sort();
      if (values.length !== defined.size || !values.every((value) => defined.has(value))) narrowed.push([name, values]);
    }
    return JSON.stringify(narrowed);
  }

  /** Makes a test that is true for a flavor that equals none of these. */
  notAmong(flavors: readonly Capabilities[]): (flavor: Capabilities) => boolean {
    const keys = new Set(flavors.map((flavor) => this.keyOf(flavor)));
    return (flavor) => !keys.has(this.keyOf(flavor));
  }
}
