import t from "tap";
import { parseLabelSelector } from "../../src/engine/label-selector.js";

t.test("label selectors", async (t) => {
  const object = { metadata: { labels: { team: "shop", "example.com/tier": "web", empty: "" } } };
  const cases = [
    [true, ["team=shop", "team == shop", "team", "!other", "other!=a", "team in (a, shop),empty=", "other notin (a)"]],
    [false, ["team=sho", "team!=shop", "!team", "other", "other=", "team=shop,example.com/tier notin (web,db)"]],
    [undefined, ["", "team=shop,", "team in shop", "team=a b", "=shop", "teamin (shop)"]],
  ] as const;
  for (const [result, texts] of cases)
    for (const text of texts) t.equal(parseLabelSelector(text)?.(object), result, text);
});
