/** As `strconv.ParseBool` reads it. */
export function isTrueInGo(text: string | undefined): boolean {
  return /^(1|t|T|true|True|TRUE)$/.test(text ?? "");
}
