import t from "tap";
import { withApprovals } from "../../src/plan/approval.js";
import { planOf, update } from "../support/plan.js";

const POOLS = "/spec/provider/workers";
const pool = (name: string, rest: object) => ({
  name,
  machine: { type: "Standard_D4s_v5" },
  minimum: 1,
  maximum: 2,
  ...rest,
});
const onePool = (rest: object) => [pool("web", rest)];

// Each case has a list of two entries that differ in one value, and makes the same edit to either.
const cases = [
  {
    name: "an unplanned edit to a pool",
    entry: (name: string, edited: boolean) => pool(name, { minimum: edited ? "y" : "x" }),
    pools: (entries: object[]) => entries,
  },
  {
    name: "an unplanned edit to an entry without a name",
    entry: (key: string, edited: boolean) => ({ key, effect: "NoSchedule", value: edited ? 2 : 1 }),
    pools: (taints: object[]) => onePool({ taints }),
  },
  {
    name: "a cause in a pool's own list",
    entry: (name: string, edited: boolean) => ({ name, size: edited ? "60Gi" : "50Gi" }),
    pools: (dataVolumes: object[]) => onePool({ dataVolumes }),
  },
];
for (const { name, entry, pools } of cases) {
  t.test(`the digest names the entry: ${name}`, async (t) => {
    const digestOf = (names: string[], edited: string) => {
      const side = (which?: string) => ({ [POOLS]: pools(names.map((each) => entry(each, each === which))) });
      return withApprovals(planOf([update("valid/azure-shoot", side(edited), side())]), [], []).digest;
    };
    t.not(digestOf(["a", "b"], "a"), digestOf(["a", "b"], "b"));
    t.equal(digestOf(["a", "b"], "a"), digestOf(["b", "a"], "a"), "wherever the base has it");
  });
}
