import { nicDriver } from "./azure/nics/driver.js";
import { poolDriver } from "./azure/pools/driver.js";
import { vmoDriver } from "./azure/vmo/driver.js";
import type { DriverFactory } from "./driver.js";
import { serverGroupDriver } from "./openstack/driver.js";

export const DRIVERS: readonly DriverFactory[] = [
  // OpenStack
  serverGroupDriver,

  // Gardener on Azure
  vmoDriver,

  // Cluster API on Azure
  nicDriver,
  poolDriver,
];
