import type { FieldPath } from "../../../engine/field-path.js";
import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { between, choice } from "../../gardener/text-format.js";
import type { NetworkInterface } from "../generated/types.js";
import { aws } from "../kinds.js";

const LAST_CARD = 255;
const MAX_INTERFACES = 1024;

const checkValues = fields<NetworkInterface>({
  type: choice(["interface", "efa", "efa-only"]),
  networkCardIndex: between(0, LAST_CARD),
  "networkCardIndexRange.from": between(0, LAST_CARD),
  "networkCardIndexRange.to": between(0, LAST_CARD),
  deviceIndex: between(0, 2 ** 31 - 1),
});

function cardsOf({ networkCardIndex = 0, networkCardIndexRange: range }: NetworkInterface): number[] {
  if (!range) return [networkCardIndex];
  const { from = 0, to = 0 } = range;
  return from < 0 || to > LAST_CARD ? [] : Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
}

function* checkInterface(item: NetworkInterface, path: FieldPath): Iterable<Violation> {
  yield* checkValues(item, path);
  const { type, deviceIndex = 0, networkCardIndex, networkCardIndexRange: range } = item;
  const { from = 0, to = 0 } = range ?? {};
  if (range && networkCardIndex !== undefined) {
    yield { path, message: "the interface has both networkCardIndex and networkCardIndexRange; keep one of them" };
  }
  if (from > to) {
    const message = `the range starts at card ${from} and ends before it; raise its end`;
    yield { path: path.child("networkCardIndexRange"), message, needs: [path] };
  }
  if (type === "efa-only" && deviceIndex === 0 && from === 0 && !networkCardIndex) {
    const message = 'the interface on card 0 and device 0 cannot be "efa-only"; use "efa", or another index';
    yield { path: path.child("type"), message, needs: [path] };
  }
}

export const networkInterfaces: Rule = aws.shootRule({
  id: "aws/network-interfaces",
  summary:
    "Each network interface has a valid type, and its own pair of card and device index. The first one of a machine is not efa-only.",
  why: "AWS attaches one interface at each place, and a node needs an IP address on the first.",
  fix: "Give each item its own networkCardIndex or deviceIndex. Omitted indexes are 0.",
  example: { change: { "/spec/provider/workers/1/providerConfig/networkInterfaces": [{ type: "efa-only" }] } },
  *check({ pools }) {
    for (const { config, configPath } of pools) {
      const listPath = configPath.child("networkInterfaces");
      const isTaken = repeatDetector();
      let total = 0;
      for (const [item, path] of itemsOf(config?.networkInterfaces, listPath)) {
        yield* checkInterface(item, path);
        const { deviceIndex = 0 } = item;
        const cards = total > MAX_INTERFACES ? [] : cardsOf(item);
        total += cards.length;
        const [card] = cards.filter((each) => isTaken(`${each}/${deviceIndex}`));
        if (card === undefined) continue;
        const message = `an earlier interface already has card ${card} and device ${deviceIndex}; change one of the indexes`;
        yield { path, message, needs: [listPath] };
      }
      if (total <= MAX_INTERFACES) continue;
      yield {
        path: listPath,
        message: `the items give more than ${MAX_INTERFACES} interfaces; remove some, or narrow their ranges`,
      };
    }
  },
});
