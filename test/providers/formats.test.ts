import t from "tap";
import { parseArmId } from "../../src/providers/formats/arm-id.js";
import { contains, isIpAddress, overlaps, parseCidr } from "../../src/providers/formats/cidr.js";
import {
  canonicalQuantity,
  isNegative,
  isWhole,
  parseQuantity,
  roundUp,
  sameQuantity,
} from "../../src/providers/formats/quantity.js";
import { isBareUuid, isUuid } from "../../src/providers/formats/uuid.js";

t.test("quantities", async (t) => {
  const greatest = 2n ** 63n - 1n;
  const cases = [
    ["1000m", "1", 1n, true],
    ["1500m", "1500m", 2n, false],
    [0.5, "500m", 1n, false],
    ["-1.5", "-1500m", -2n, false],
    ["-0", "0", 0n, true],
    ["0Gi", "0", 0n, true],
    ["+.5k", "500", 500n, true],
    ["1.5Ki", "1536", 1536n, true],
    ["0.5Ki", "512", 512n, true],
    ["1.5Gi", "1536Mi", 1610612736n, true],
    ["1024Mi", "1Gi", 1073741824n, true],
    [20000, "20k", 20000n, true],
    ["12e5", "1200e3", 1200000n, true],
    ["1E", "1E", 10n ** 18n, true],
    ["9007199254740993.5", "9007199254740993500m", 9007199254740994n, false],
    ["1e-999999999", "1e-9", 1n, false],
    ["1e999999999", "1e999999999", greatest, true],
  ] as const;
  for (const [text, ...expected] of cases) {
    const quantity = parseQuantity(text)!;
    t.strictSame([canonicalQuantity(quantity), roundUp(quantity), isWhole(quantity)], expected, String(text));
  }
  for (const text of ["", ".", "Gi", "1K", "1 ", "1e", "1e3Ki", "1".repeat(1001)]) {
    t.equal(parseQuantity(text), undefined, `${text.slice(0, 9)} is none`);
  }
  t.strictSame(
    ["-1n", "-0", "1"].map((text) => isNegative(parseQuantity(text)!)),
    [true, false, false],
  );
  t.ok(sameQuantity(parseQuantity("1Ki")!, parseQuantity("1.024k")!));
  t.notOk(sameQuantity(parseQuantity("1Ki")!, parseQuantity("1k")!));
});

t.test("UUIDs", async (t) => {
  const uuid = "7a1d3c90-52be-4f0c-8d11-6e94b2c7a001";
  const bare = [uuid, uuid.toUpperCase(), uuid.replaceAll("-", "")];
  const wrapped = [`{${uuid}}`, `urn:uuid:${uuid}`];
  const forms = [...bare, ...wrapped, "", uuid.slice(1), `${uuid}\n`, `{${bare[2]}}`, uuid.replace("7", "g")];
  t.strictSame(forms.filter(isBareUuid), bare);
  t.strictSame(forms.filter(isUuid), [...bare, ...wrapped]);
});

t.test("addresses and ranges", async (t) => {
  const addresses = ["192.0.2.1", "2001:DB8::1", "::", "::ffff:192.0.2.1"];
  const others = ["", "10.1", "010.0.0.1", "0x0a.0.0.1", "fe80::1%eth0", "192.0.2.1:53", "1:2:3:4::5:6:7:8", "00001::"];
  t.strictSame([...addresses, ...others].filter(isIpAddress), addresses);
  for (const text of [...others.map((address) => `${address}/8`), "10.0.0.0", "10.0.0.0/33", "::/129", "10.0.0.0/+8"]) {
    t.equal(parseCidr(text), undefined, `${text} is no range`);
  }
  t.has(parseCidr("10.0.1.1/16"), { family: "IPv4", hasHostBits: true, canonical: "10.0.0.0/16" });
  t.has(parseCidr("2001:DB8:0::/64"), { family: "IPv6", hasHostBits: false, canonical: "2001:db8::/64" });
  t.has(parseCidr("::ffff:10.0.0.0/104"), { family: "IPv4", canonical: "10.0.0.0/8" });
  for (const [left, right, ...expected] of [
    ["10.0.0.0/8", "10.0.0.0/8", true, true],
    ["10.9.9.9/8", "10.255.0.0/16", true, true],
    ["10.0.0.0/16", "10.0.0.0/8", false, true],
    ["10.0.0.0/16", "10.1.0.0/16", false, false],
    ["::/0", "10.0.0.0/8", false, false],
  ] as const) {
    const ranges = [parseCidr(left)!, parseCidr(right)!] as const;
    t.strictSame([contains(...ranges), overlaps(...ranges)], expected, `${left} and ${right}`);
  }
});

t.test("ARM ids", async (t) => {
  const group = "/subscriptions/s/resourceGroups/g";
  t.strictSame(parseArmId(`${group}//PROVIDERS/Microsoft.Compute/galleries/a/images/b/`), {
    subscription: "s",
    resourceGroup: "g",
    namespace: "Microsoft.Compute",
    type: "galleries/images",
    name: "b",
  });
  t.has(parseArmId(`${group}/providers/n/a/b/providers/m/c/d`), { namespace: "m", type: "c", name: "d" });
  t.has(parseArmId(`${group}/providers/n/a/b/c`), { type: "a/c", name: "" });
  t.has(parseArmId(`${group}/providers/n/topics/t/subscriptions/x`), { subscription: "s", name: "x" });
  const ids = [
    "/subscriptions/s",
    group,
    "/providers/n",
    "/subscriptions/s/providers/n",
    "/providers/n/providers/m/a/b",
  ];
  const others = ["", "/subscriptions", "subscriptions/s", "/a/b", "/subscriptions/s/resourceGroups"];
  const unfinished = [`${group}/a`, `${group}/providers/n`, `${group}/providers/n/a`];
  t.strictSame([...ids, ...others, ...unfinished].filter(parseArmId), ids);
});
