// Short ways to name the parts of a Shoot: as pointers in a case's edits, and as fields in its findings.
export const INFRASTRUCTURE = "/spec/provider/infrastructureConfig";
export const NETWORKS = `${INFRASTRUCTURE}/networks`;
export const CONTROL_PLANE = "/spec/provider/controlPlaneConfig";
export const POOLS = "/spec/provider/workers";

/** The fields, as findings name them, of these pointers below a common one. */
export function fields(parent: string, ...children: string[]): string[] {
  const pointers = children.length === 0 ? [parent] : children.map((child) => `${parent}/${child}`);
  return pointers.map((pointer) =>
    pointer
      .slice(1)
      .replace(/\/(\d+)/g, "[$1]")
      .replaceAll("/", "."),
  );
}

/** An update that has nothing to do with the rule under test. */
export const SCALE = { [`${POOLS}/0/maximum`]: 9 };
