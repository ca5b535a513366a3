import { runGroup } from "../../support/suite/run-group.js";

await runGroup("quick/servers");
