/**
 * `syntax` and `execution` mean that Go surely fails too, and `unsupported` that we cannot tell what Go does.
 * A template and its data can hold secrets, so a message quotes nothing but a function's name.
 */
export class TemplateError extends Error {
  constructor(
    readonly kind: "syntax" | "execution" | "unsupported",
    message: string,
  ) {
    super(message);
  }
}

/** It took all the time that one execution may take. */
export class OutOfSteps extends TemplateError {
  constructor(steps: number) {
    super("unsupported", `work of more than ${steps} steps is not supported`);
  }
}

export function fail(reason: string): never {
  throw new TemplateError("execution", reason);
}

export function unsupported(what: string): never {
  throw new TemplateError("unsupported", `${what} is not supported`);
}

/** Puts a line or a function's name before the message of a template's error. */
export function errorAt(place: string, error: unknown): unknown {
  if (error instanceof TemplateError) error.message = `${place}: ${error.message}`;
  return error;
}

export function orError<T>(work: () => T): T | TemplateError {
  try {
    return work();
  } catch (error) {
    if (error instanceof TemplateError) return error;
    throw error;
  }
}
