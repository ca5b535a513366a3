import { destination, pino, stdTimeFunctions, type DestinationStream, type LevelWithSilent, type Logger } from "pino";
import { printableLines } from "../engine/wording.js";

const STDERR = 2;
const LARGEST_BACKLOG = 16 * 1024 * 1024;

/** pino's stream measures its whole backlog at each write, so it gets the lines of one turn of the event loop at once. */
function inBatches(stream: DestinationStream): DestinationStream {
  let lines = "";
  const flush = (): void => {
    stream.write(printableLines(lines));
    lines = "";
  };
  return {
    write(line) {
      if (lines === "") setImmediate(flush);
      lines += line;
    },
  };
}

/** Several reviews end in one millisecond. */
function timestamps(): () => string {
  let [time, text] = [0, ""];
  return () => {
    if (time !== Date.now()) [time, text] = [Date.now(), stdTimeFunctions.isoTime()];
    return text;
  };
}

/** JSON lines on stderr, written in batches. If they cannot be written, lines are dropped and reviews go on. */
export function createLog(level: LevelWithSilent): Logger {
  const stream = destination({
    dest: STDERR,
    sync: false,
    // Each write wakes a thread, so it waits for nearly as much as a pipe holds.
    minLength: 48 * 1024,
    maxWrite: 64 * 1024,
    periodicFlush: 50,
    maxLength: LARGEST_BACKLOG,
  });
  // A failed write, as on a full disk, is tried again at the next flush.
  stream.on("error", () => undefined);
  // pino's flush at exit blocks until every write succeeds, which may be never. This one gives up at the first error.
  stream.flushSync = () => undefined;
  process.once("beforeExit", () => {
    stream.end();
  });
  return pino(
    { level, base: null, timestamp: timestamps(), formatters: { level: (name) => ({ level: name }) } },
    inBatches(stream),
  );
}
