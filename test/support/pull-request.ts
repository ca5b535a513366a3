import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Test } from "tap";
import type { RunOptions } from "./cli.js";
import { PROFILE, REMOTE } from "./gitops.js";
import { pathWith } from "./renderers.js";
import { asJson, repositoryWith } from "./repository.js";
import { withRenderers } from "./with-renderers.js";

/** Null removes a file or folder. */
export type Files = Record<string, string | null>;

export interface PullRequest {
  before: Files;
  after: Files;
  /** Each change as `name effect`, and each unread file as `file unread`. */
  plan?: string[];
  /** Each refusal as `rule file`, and some text of its line. */
  refused?: [rule: string, file: string, text: string][];
  /** What `plan` says when it exits 2. */
  error?: RegExp;
  notRead?: number;
  /** What the first notice of the plan says. */
  notice?: RegExp;
}

export const [SMALL, LARGE, TYPO] = ["m1.large", "m1.xlarge", "m1.lagre"];

export const typoIn = (file: string): PullRequest["refused"] => [["gardener/machine-type", file, TYPO]];

/** All that decides a pull request, from the JSON of `check`, or from that of `plan` and `lint` together. */
export const verdictOf = ({ status, changes, unplanned, unread, digest, refusals }) => ({
  status,
  changes,
  unplanned,
  unread,
  digest,
  refusals,
});

/** `check` leaves sources out, and `lint` and `plan` read them all. */
export async function narrowAndFullVerdict(base: string, options: RunOptions, plan?: { status: number }) {
  const check = await asJson(["check", "--base", base], options);
  const lint = await asJson(["lint", "--base", base, "--allow-empty"], options);
  plan ??= await asJson(["plan", "--base", base, "--fail-on", "replace"], options);
  const full = { ...plan, refusals: lint.refusals, status: Math.max(lint.status, plan!.status) };
  return {
    narrow: verdictOf(check),
    full: verdictOf(full),
    checked: [check, lint].map(({ summary }) => summary?.checked),
  };
}

export const outcomeOf = ({ changes = [], unread = [] }: { changes?; unread? }) =>
  [
    ...changes.map(({ object, effect }) => `${object.name} ${effect}`),
    ...unread.map(({ file }) => `${file} unread`),
  ].sort();

/** Takes one repository through each pull request, since making one costs more than reading it. */
export async function checkPullRequests(t: Test, cases: Record<string, PullRequest>, env?: NodeJS.ProcessEnv) {
  const { cwd, git, write, commit, place } = repositoryWith(t, {});
  git("remote", "add", "origin", REMOTE);
  const apply = (files: Files) => {
    for (const [file, text] of Object.entries(files)) {
      if (text === null) rmSync(join(cwd, file), { recursive: true });
      else write(file, text);
    }
  };
  for (const [name, { before, after, plan, refused, error, notRead, notice }] of Object.entries(cases)) {
    git("clean", "-fdxq");
    git("rm", "-rfq", "--ignore-unmatch", ".");
    apply({ "profiles/openstack.yaml": PROFILE, ...before });
    commit();
    apply(after);
    if (plan || error) {
      const result = await asJson(["plan", "--base", "HEAD", "--fail-on", "replace"], { cwd, env });
      const status = error ? 2 : plan!.some((each) => !each.endsWith(" create")) ? 1 : 0;
      const wanted = { status, outcome: plan?.toSorted() ?? [], notRead };
      t.strictSame({ status: result.status, outcome: outcomeOf(result), notRead: result.notRead }, wanted, name, {
        stderr: result.stderr,
      });
      if (error) t.match(result.stderr, error, name);
      if (notice) t.match(result.notices, [{ message: notice }], name);
    }
    if (refused) {
      const { refusals, stderr } = await asJson(["lint", "--base", "HEAD"], { cwd, env });
      t.strictSame(
        refusals,
        refused.map(([rule, file, text]) => `${rule} ${place(file, text)}`),
        name,
        { stderr },
      );
    }
  }
}

/** With the real kustomize and helm. */
export const testPullRequests = (name: string, cases: Record<string, PullRequest>) =>
  withRenderers(name, (t, renderers) => checkPullRequests(t, cases, { PATH: pathWith(renderers) }));
