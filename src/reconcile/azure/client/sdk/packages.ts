import { stringAt } from "../../../../engine/json.js";
import { ReconcileError } from "../../../errors.js";

// The last package is only a dependency of the others, but its later releases need Node 22.
const INSTALL =
  "npm install --save-exact @azure/arm-compute@24.1.0 @azure/arm-network@36.0.0 @azure/identity@4.13.1 @azure/core-rest-pipeline@1.24.0";

/** Waits for the import of one of the optional peer dependencies. */
export async function installed<T>(loading: Promise<T>): Promise<T> {
  try {
    return await loading;
  } catch (cause) {
    if (stringAt(cause, ["code"]) !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new ReconcileError(
      `Microsoft's SDK is not installed; where provider-admission is installed, run: ${INSTALL}`,
      {
        code: "configuration",
        resource: "Azure",
        cause,
      },
    );
  }
}
