// IANA time zones. Go reads them from files, so case counts, which it does not for `Intl`.
import { remembering } from "../../../engine/memoize.js";

/** ICU knows further abbreviations, such as PST. */
const ABBREVIATIONS = new Set("CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET".split(" "));

/** `Intl` answers for an alias, such as Asia/Kolkata, with another name. So its case can only be judged by its form. */
function looksLikeAlias(name: string): boolean {
  if (name.length === 3) return ABBREVIATIONS.has(name);
  return name === "NZ-CHAT" || !/(^|[/_])[a-z]|[A-Z]{4}|^SystemV/.test(name);
}

export const isTimeZone = remembering((name): boolean => {
  if (name === "" || name === "Local") return true;
  if (!/^[A-Z]/.test(name)) return false;
  try {
    const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions();
    return timeZone.toLowerCase() === name.toLowerCase() ? timeZone === name : looksLikeAlias(name);
  } catch {
    return false;
  }
});
