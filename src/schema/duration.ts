/** A Go duration in seconds, or NaN. The build copies this function into the validators, so it uses nothing outside itself. */
export function secondsOf(text: string): number {
  const part = /([\d.]+)([nuµμm]?s|m|h)/y;
  part.lastIndex = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
  if (text.slice(part.lastIndex) === "0") return 0;
  let seconds = 0;
  do {
    const match = part.exec(text);
    if (!match) return NaN;
    const units: Record<string, number> = { ns: 1e-9, us: 1e-6, µs: 1e-6, μs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 };
    seconds += Number(match[1]) * (units[match[2] ?? ""] ?? NaN);
  } while (part.lastIndex < text.length);
  return text.startsWith("-") ? -seconds : seconds;
}
