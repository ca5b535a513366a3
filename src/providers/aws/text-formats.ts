import { patternFormat, type TextFormat } from "../gardener/text-format.js";

export function idFormat(prefix: string): TextFormat {
  return patternFormat(new RegExp(`^${prefix}-[a-z0-9]+$`), 255, `an id such as "${prefix}-0a1b2c3d4e5f67890"`);
}

/** For a field in which the provider also accepts an empty text. */
export function orEmpty(format: TextFormat): TextFormat {
  return { ...format, fits: (text) => text === "" || format.fits(text) };
}
