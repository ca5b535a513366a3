// How a rule's table names a field: `networks.vpc.id`, or `networks.zones[].name` for that of every item.

export const EVERY_ITEM = "[]";

type NamesBelow<Name extends string, Value> = Value extends readonly (infer Item)[]
  ? `${Name}[]` | NamesBelow<`${Name}[]`, Item>
  : Value extends object
    ? `${Name}.${FieldName<Value>}`
    : never;

/** The names of all fields of a type, so that the compiler refuses a misspelt one. */
export type FieldName<T> = string extends keyof T
  ? never
  : { [Key in keyof T & string]-?: Key | NamesBelow<Key, T[Key]> }[keyof T & string];

export function stepsOf(name: string): string[] {
  return name.replaceAll(EVERY_ITEM, `.${EVERY_ITEM}`).split(".");
}
