import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { patternFormat } from "../../gardener/text-format.js";
import { checkEither } from "../../gardener/unset-fields.js";
import type { WorkerConfig } from "../generated/types.js";
import { aws } from "../kinds.js";
import { orEmpty } from "../text-formats.js";

const checkFormats = fields<WorkerConfig>({
  "iamInstanceProfile.name": patternFormat(/^[\w+=,.@-]+$/, 128, "1 to 128 letters, digits or the characters _+=,.@-"),
  "iamInstanceProfile.arn": orEmpty(
    patternFormat(/^arn:[\w +=,.@/:-]+$/, 255, "arn:aws:iam::ACCOUNT:instance-profile/NAME"),
  ),
});

export const instanceProfile: Rule = aws.shootRule({
  id: "aws/instance-profile",
  summary: "An IAM instance profile has either a valid name or a valid arn.",
  why: "AWS finds the profile by exactly one of them.",
  fix: "Set name or arn.",
  example: { change: { "/spec/provider/workers/1/providerConfig/iamInstanceProfile": { arn: "nodes" } } },
  *check({ pools }) {
    for (const { config, configPath } of pools) {
      if (!config?.iamInstanceProfile) continue;
      yield* checkFormats(config, configPath);
      yield* checkEither(
        config.iamInstanceProfile,
        ["name", "arn"],
        configPath.child("iamInstanceProfile"),
        "set one of them",
      );
    }
  },
});
