import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { patternFormat, required, unique } from "../../gardener/text-format.js";
import type { WorkerConfig } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { accountEmail } from "../text-formats.js";

const scope = patternFormat(
  /^https:\/\/www\.googleapis\.com\/[a-z0-9./_-]+$/,
  250,
  'a URL such as "https://www.googleapis.com/auth/cloud-platform"',
);

const checkFormats = fields<WorkerConfig>({
  "serviceAccount.email": required(accountEmail),
  "serviceAccount.scopes[]": unique(scope),
});

export const serviceAccount: Rule = gcp.shootRule({
  id: "gcp/service-account",
  summary: "A service account has a valid email, and at least one scope. Scopes are whole URLs, and do not repeat.",
  why: "A machine can use its account only within these scopes.",
  fix: "Set email and scopes, or remove serviceAccount.",
  example: {
    change: {
      "/spec/provider/workers/1/providerConfig/serviceAccount": { email: "nodes@example.iam.gserviceaccount.com" },
    },
  },
  *check({ pools }) {
    for (const { config, configPath } of pools) {
      if (!config?.serviceAccount) continue;
      yield* checkFormats(config, configPath);
      if (config.serviceAccount.scopes?.length) continue;
      yield { path: configPath.child("serviceAccount", "scopes"), message: `scopes is required; add ${scope.allowed}` };
    }
  },
});
