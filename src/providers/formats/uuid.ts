const HYPHENATED = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const BARE = new RegExp(`^(?:${HYPHENATED}|[0-9a-f]{32})$`, "i");
const WRAPPED = new RegExp(`^(?:\\{${HYPHENATED}\\}|urn:uuid:${HYPHENATED})$`, "i");

/** 8-4-4-4-12 hexadecimal digits of either case, or the same 32 without hyphens. */
export function isBareUuid(text: string): boolean {
  return BARE.test(text);
}

/** A bare UUID, or a hyphenated one inside `{}` or after `urn:uuid:`. Azure calls it a GUID. */
export function isUuid(text: string): boolean {
  return BARE.test(text) || WRAPPED.test(text);
}
