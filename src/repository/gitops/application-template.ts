// Fills the template of an ApplicationSet with one set of parameters.
import { childOf, isList, isObject, listAt, valueAt } from "../../engine/json.js";
import { parseTemplate, renderTemplate, TemplateError, type RenderOptions } from "../../go-template/index.js";
import { locatedAt, locatedEntries, locatedItems, locatedWith, placedAt, type Located } from "../located.js";

const PLAIN_ACTION = /\{\{(.*?)\}\}/gs;

/** As Argo CD makes a DNS name. */
export function normalized(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z\d.-]/g, "-")
    .replace(/^[-.]+|[-.]+$/g, "");
}

function normalize(...values: unknown[]): string {
  const [name] = values;
  if (typeof name === "string" && values.length === 1) return normalized(name);
  throw new TemplateError("execution", "expected one string");
}

/** How a set's strings are read. `go` is set for Go templates. */
export interface Dialect {
  readonly go?: Pick<RenderOptions, "missingKey">;
}

export function dialectOf(set: Located): Dialect {
  if (valueAt(set.value, ["spec", "goTemplate"]) !== true) return {};
  const option = listAt(set.value, ["spec", "goTemplateOptions"]).at(-1);
  return { go: { missingKey: (["error", "zero"] as const).find((mode) => option === `missingkey=${mode}`) } };
}

function partAt(parameters: Located, path: readonly string[]): Located {
  return path.reduce((parent, key) => locatedAt(parent, isList(parent.value) ? Number(key) : key), parameters);
}

/** Without `goTemplate`, `a.b` and `a.0` name a parameter or a part of one. One that is unknown stays as it is. */
function plainAction(name: string, parameters: Located): Located | undefined {
  const found = partAt(parameters, childOf(parameters.value, name) === undefined ? name.split(".") : [name]);
  return found.value === undefined || typeof found.value === "object" ? undefined : found;
}

/** A string of one line is placed at its first parameter. */
function filledText(template: Located, parameters: Located, { go }: Dialect): Located {
  const written = String(template.value);
  let origin: Located | undefined;
  const onRead = (path: readonly string[]): void => {
    const found = partAt(parameters, path);
    if (found.value !== undefined) origin ??= found;
  };
  const text = go
    ? renderTemplate(parseTemplate(written), parameters.value, { ...go, functions: { normalize }, onRead })
    : written.replace(PLAIN_ACTION, (whole, action: string) => {
        const found = plainAction(action.trim(), parameters);
        origin ??= found;
        return found ? String(found.value) : whole;
      });
  return placedAt(origin && !written.includes("\n") ? origin : template, text);
}

export function filled(template: Located, parameters: Located, dialect: Dialect): Located {
  const fill = (part: Located): Located => filled(part, parameters, dialect);
  if (typeof template.value === "string") return filledText(template, parameters, dialect);
  if (isList(template.value)) return locatedWith(locatedItems(template).map(fill), template);
  if (!isObject(template.value)) return template;
  const entries = locatedEntries(template).map(
    ([key, part]) => [String(fill(placedAt(part, key)).value), fill(part)] as const,
  );
  return locatedWith(new Map(entries), template);
}
