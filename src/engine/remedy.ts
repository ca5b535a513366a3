/** The one edit that is certain to settle a violation. `lint --fix` makes it. */
export type Remedy =
  /** The value is the text that was written, such as `1.30`, and not the number or boolean that YAML makes of it. */
  | { readonly type: "quote" }
  | { readonly type: "set"; readonly value: string }
  /** The value goes to another key of the same map, or else to the key `inner` of a new map there. */
  | { readonly type: "move"; readonly key: string; readonly inner?: string };
