import type { FieldPath } from "./field-path.js";
import type { Inventory } from "./inventory.js";
import type { KubeObject } from "./kube-object.js";

/** The role of all that a cloud provider reads in an object. */
export const PROVIDER_ROLE = "provider";

/** A part of an object that its API does not describe, and passes on to another program. */
export interface EmbeddedConfig {
  /** What it configures, such as `network` or `extension`. */
  readonly role: string;
  /** The name that chooses that program, such as `calico`. It is the user's text. */
  readonly type: string;
  readonly path: FieldPath;
  readonly value: unknown;
}

/** Takes an unchecked object of any kind. */
export type ConfigFinder = (object: KubeObject, inventory: Inventory) => readonly EmbeddedConfig[];
