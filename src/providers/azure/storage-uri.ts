// A query may hold a shared access signature, and what precedes an @ a password.
const CREDENTIALS = /^[^?]*@|\?.*/gs;

/** A diagnostics URI as messages and plans may show it. */
export function withoutCredentials(uri: string): string {
  return uri.replace(CREDENTIALS, "...");
}
