import { destination, pino, stdTimeFunctions, type LevelWithSilent, type Logger } from "pino";

const STDERR = 2;

/** JSON lines on stderr. Writes are batched and never block: if nobody reads them, lines are dropped, not reviews. */
export function createLog(level: LevelWithSilent): Logger {
  return pino(
    { level, base: null, timestamp: stdTimeFunctions.isoTime, formatters: { level: (name) => ({ level: name }) } },
    destination({ dest: STDERR, sync: false, minLength: 12_000, periodicFlush: 50, maxLength: 16 * 1024 * 1024 }),
  );
}
