// The webhook judges on one thread, so these bound the time and memory that one object can take from all others.
export const MAX_DEPTH = 100;
/** Four times what a 1 MB CloudProfile has. */
export const MAX_VALUES = 250_000;
export const MAX_FINDINGS = 10_000;
