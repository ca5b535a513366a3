// The disagreements that we know of and keep. docs/gardener.md has a row for each, under the same name.
import { sameJson, valueAt } from "../../../src/engine/json.js";
import type { Comparison } from "./replay.js";

interface Explanation {
  /** Matches a reason of the side that refuses: upstream's, or a line "RULE FIELD: MESSAGE" of ours. */
  reason: RegExp;
  when?: (comparison: Comparison) => boolean;
}

export type Explanations = Record<string, Explanation>;

const warns = (pattern: RegExp) => (comparison: Comparison) =>
  comparison.warnings.some(({ rule, message }) => pattern.test(`${rule} ${message}`));

/** Upstream refuses, and `lint` passes. */
export const EXPLAINED_PASSES: Explanations = {
  "A reference to an object that is not in the files": {
    reason: /uses non-registered \w+ type|" not found|could not find referenced cloud profile/,
    when: warns(/^gardener\/(reference|profile-reference) |^\w+\/profile-found /),
  },
  "An unknown field that is like no known one": {
    reason: /strict decoding error: unknown field|field not declared in schema/,
    when: warns(/^gardener\/schema .*unless your Gardener is newer/),
  },
  "An operation that is like no known one": {
    reason: /gardener\.cloud\/operation\]: Unsupported value/,
    when: warns(/^gardener\/values unknown operation/),
  },
  "A toleration that only the operator's settings could allow": {
    reason: /validating tolerations against allowlist/,
    when: warns(/^gardener\/scheduling /),
  },
  "Two entries of one name, which only a server-side apply refuses": {
    reason: /duplicate entries for key/,
    when: warns(/a server-side apply will fail/),
  },
  "An empty list or image, which passes if a provider's defaults change the object": {
    reason:
      /operatingsystemconfig\.extensions\.gardener\.cloud\/"|preloadedImagesVerificationAllowlist: Forbidden|cannot update the machine image version spec/,
    when: warns(
      /^gardener\/kubelet the list needs|^gardener\/image .*empty image|^gardener\/profile-parent .*only its date can change/,
    ),
  },
  "New encryption settings before the Shoot's first reconciliation": {
    reason: /encryptionConfig\.(resources|provider\.type): Forbidden: .*(currently being rolled out|not yet created)/,
  },
};

/** Upstream admits, and `lint` refuses. */
export const EXPLAINED_REFUSALS: Explanations = {
  "A rule of Calico or Cilium, whose programs do not run": { reason: /^(calico|cilium)\// },
  "A map that an update empties, which a server-side apply drops": {
    reason: /^gardener\//,
    when: ({ update, trial, object, refusals }) =>
      update !== undefined &&
      trial.isServerSide === true &&
      refusals.every(({ field }) => sameJson(valueAt(object, field.split(".")), {})),
  },
  "Two entries of one name, which a client-side apply merges": {
    reason: /^gardener\//,
    when: ({ update, trial, refusals }) =>
      update !== undefined &&
      !trial.isServerSide &&
      refusals.some(({ message }) => /two pools are named|is listed twice/.test(message)),
  },
};

/** With our webhook in the place of the providers'. */
export const ONLY_WARNED_OF: Explanations = {
  "An unknown field in a provider config": { reason: /^gardener\/unknown-field / },
};

/** What the manual lists under "When the earlier state is a file", if no Seed is at hand. */
export const UNKNOWN_WITHOUT_SEEDS: Explanations = {
  ...ONLY_WARNED_OF,
  "The seed, and what it fills in": {
    reason:
      /seedName|(networking\.(pods|services)|dns\.domain)(: .*immutable|.* cannot change .* to unset)|dns cannot be removed|when default domain is used/,
  },
};
