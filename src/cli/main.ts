#!/usr/bin/env node
import modules from "node:module";

// Node.js 20 has no compile cache.
(modules as { enableCompileCache?: () => void }).enableCompileCache?.();

import("./run-process.js").then(
  ({ runProcess }) => runProcess(),
  (error: unknown) => {
    console.error(`error: provider-admission cannot start, so install it again: ${String(error)}`);
    process.exitCode = 2;
  },
);
