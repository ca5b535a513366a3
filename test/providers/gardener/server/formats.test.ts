import t from "tap";
import { cronProblem } from "../../../../src/providers/gardener/server/cron.js";
import { isTimeZone } from "../../../../src/providers/gardener/server/time-zones.js";
import { runInProcess } from "../../../support/cli.js";
import { edited, example } from "../../../support/examples.js";
import { alicloudProfile, BASE, K, ON_ALICLOUD } from "./landscape.js";

t.test("cron", async (t) => {
  const valid = ["@every 1h30m", "*/15 0-23/2 ? jan,DEC sun-sat", "5/10 00 31 12 0", " 0  1,,2 * * * "];
  const invalid = ["", "@reboot", "@every 1d", "0 0 L * *", "0 0 * * 1#2", "*/0 * * * *", "0 0 0 * *", "1-2-3 * * * *"];
  t.strictSame(
    [...valid, ...invalid].filter((text) => cronProblem(text) === undefined),
    valid,
  );
});

t.test("time zones", async (t) => {
  const valid = [
    "UTC",
    "CET",
    "Etc/GMT+5",
    "Etc/UTC",
    "Europe/Kyiv",
    "US/Eastern",
    "America/Port-au-Prince",
    "EST5EDT",
  ];
  const invalid = ["utc", "PST", "CEST", "+01:00", "Europe/berlin", "Asia/kolkata", "Europe/Munich"];
  t.strictSame([...valid, ...invalid].filter(isTimeZone), valid);
});

t.test("--now is the clock of versions", async (t) => {
  const items = [edited(example(BASE), { ...ON_ALICLOUD, [`${K}/version`]: "1.33.3" }), alicloudProfile()];
  const input = JSON.stringify({ apiVersion: "v1", kind: "List", items });
  const statusAt = async (now) => (await runInProcess(["lint", "-", "--now", now], { input })).status;
  t.equal(await statusAt("2098-12-31T23:59:59Z"), 0);
  t.equal(await statusAt("2099-01-02"), 1);
  t.equal(await statusAt("2099-02-30"), 2, "not a date");
});
