import type { DriverFactory } from "./driver.js";
import { serverGroupDriver } from "./openstack/driver.js";

export const DRIVERS: readonly DriverFactory[] = [
  // OpenStack
  serverGroupDriver,

  // Gardener on Azure

  // Cluster API on Azure
];
