import { FieldPath } from "../../engine/field-path.js";
import type { View } from "../../engine/kind.js";

/** A value of a checked object, which may be absent, with its path. */
export class Place<T> {
  constructor(
    readonly value: T | undefined,
    readonly path: FieldPath,
  ) {}

  at<Key extends keyof T & string>(key: Key): Place<NonNullable<T[Key]>> {
    return new Place(this.value?.[key] ?? undefined, this.path.child(key));
  }

  items<Item>(this: Place<readonly Item[]>): Place<Item>[] {
    return (this.value ?? []).map((item, index) => new Place(item, this.path.child(index)));
  }

  /** For a field that the two API versions keep in different places. */
  or<Other>(other: Place<Other>): Place<T | Other> {
    return new Place<T | Other>(this.value ?? other.value, other.value === undefined ? this.path : other.path);
  }
}

export function specOf<Spec>({ object }: Pick<View<{ spec?: Spec }>, "object">): Place<Spec> {
  return new Place(object.spec, FieldPath.of("spec"));
}
