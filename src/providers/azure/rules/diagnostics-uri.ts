import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import type { TextFormat } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";

const CONTAINER = /^https:\/\/[a-z0-9-]{3,24}\.blob\.core\S[^\s/]*\/\S+$/;
// Go's URL parser refuses these, but JavaScript's accepts them.
const NO_URL_IN_GO = /^[^?]*%(?![\da-f]{2})|\p{Cc}/iu;

const containerUri: TextFormat = {
  allowed: "https://ACCOUNT.blob.core.windows.net/CONTAINER, or remove it",
  fits: (uri) => CONTAINER.test(uri) && URL.canParse(uri) && !NO_URL_IN_GO.test(uri),
};

export const diagnosticsUri: Rule = azure.shootRule({
  id: "azure/diagnostics-uri",
  summary: "The storageURI for boot diagnostics must be the HTTPS address of a blob container.",
  why: "A machine cannot be created if the address is not in blob storage.",
  fix: "Use https://ACCOUNT.blob.core.windows.net/CONTAINER, or remove storageURI for managed storage.",
  example: {
    change: {
      "/spec/provider/workers/1/providerConfig/diagnosticsProfile/storageURI":
        "https://bootlogs.blob.core.windows.net/",
    },
  },
  check: inPools({ "diagnosticsProfile.storageURI": containerUri }),
});
