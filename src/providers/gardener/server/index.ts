import type { Provider } from "../../provider.js";
import { embeddedConfigsIn } from "../embedded-configs.js";
import { corePlanner, corePlanRules } from "../plan/core-planner.js";
import { gardenerPrintable } from "../printable.js";
import * as resources from "../resources.js";
import { gardenerServerFilled } from "../server-filled.js";
import { serverDefaults } from "./defaults.js";
import { anyShoot } from "./kind.js";
import { profileRules } from "./profile/index.js";
import { anyProfile } from "./profile/kinds.js";
import { serverRules } from "./rules/index.js";

/** Gardener itself: what its API server does to a Shoot or profile of any provider. The webhook uses none of it. */
export const gardenerCore: Provider = {
  kinds: [],
  rules: [...serverRules, ...profileRules],
  defaults: [],
  related: [],
  commandRules: corePlanRules,
  printable: gardenerPrintable,
  configFinders: [embeddedConfigsIn],
  server: {
    kinds: [anyShoot, ...anyProfile],
    defaults: serverDefaults,
    related: Object.values(resources),
  },
  planner: corePlanner,
  loadUpgrader: async () => (await import("../upgrade/index.js")).shootUpgrader,
  serverFilled: gardenerServerFilled,
};
