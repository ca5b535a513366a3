#!/usr/bin/env node
import { CommanderError } from "commander";
import { printable } from "../engine/wording.js";
import { InputError } from "../input/input-error.js";
import { ExitCode } from "./exit-code.js";
import { createProgram } from "./program.js";

// A reader such as `head` that has seen enough is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? ExitCode.fine : ExitCode.unusableInput;
  } else {
    const message = error instanceof Error ? error.message : String(error);
    for (const line of message.split("\n")) console.error(`error: ${printable(line)}`);
    process.exitCode = error instanceof InputError ? ExitCode.unusableInput : ExitCode.failed;
  }
}
