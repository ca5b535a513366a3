/** A page of the installed manual. This file is two folders deep both by itself and in the bundled command. */
export function manualUrl(page: string): string {
  return new URL(`../../docs/${page}`, import.meta.url).href;
}
