import { randomUUID } from "node:crypto";
import { ArmError, type Wire } from "./route.js";

/** What the subscription holds. Ids and group names match in any case. */
export class Resources {
  private readonly groups = new Set<string>();
  private readonly byId = new Map<string, Wire>();

  addGroup(...names: string[]) {
    for (const name of names) this.groups.add(name.toLowerCase());
  }

  hasGroup(name: string) {
    return this.groups.has(name.toLowerCase());
  }

  find(id: string): Wire {
    return this.byId.get(id.toLowerCase());
  }

  get(id: string): Wire {
    const resource = this.find(id);
    if (!resource) throw new ArmError(404, "ResourceNotFound", `The resource '${id}' was not found.`);
    return resource;
  }

  /** Stores a resource under a new etag. Its id has the group in upper case, as Azure's sometimes do. */
  put(id: string, body: Wire): Wire {
    const segments = id.split("/");
    this.addGroup(segments[4]);
    const resource = {
      ...body,
      id: this.find(id)?.id ?? segments.with(4, segments[4].toUpperCase()).join("/"),
      name: this.find(id)?.name ?? segments.at(-1),
      type: [segments[6], ...segments.slice(7).filter((_, index) => index % 2 === 0)].join("/"),
      etag: `W/"${randomUUID()}"`,
    };
    this.byId.set(id.toLowerCase(), resource);
    return resource;
  }

  /** Removes a resource and its children. */
  remove(id: string) {
    const key = id.toLowerCase();
    for (const other of this.byId.keys()) if (other === key || other.startsWith(`${key}/`)) this.byId.delete(other);
  }

  /** The resources of a type, such as `Microsoft.Compute/virtualMachines`, in every group. */
  ofType(type: string): Wire[] {
    return this.all().filter((resource) => resource.type.toLowerCase() === type.toLowerCase());
  }

  /** The resources that a collection's URL lists. */
  under(collection: string): Wire[] {
    const prefix = `${collection.toLowerCase()}/`;
    return this.all().filter(({ id }) => id.toLowerCase().startsWith(prefix) && !id.includes("/", prefix.length));
  }

  all(): Wire[] {
    return [...this.byId.values()];
  }
}
