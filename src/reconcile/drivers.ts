import type { DriverFactory } from "./driver.js";

export const DRIVERS: readonly DriverFactory[] = [
  // OpenStack

  // Gardener on Azure

  // Cluster API on Azure
];
