// Uploads and answers take as long as the client likes, so their bytes are counted.
import type { Readable } from "node:stream";
import type { FastifyRequest, onSendHookHandler } from "fastify";
import type { BytesInFlight } from "./in-flight.js";
import { BusyError, MAX_REVIEW_BYTES, MIB, SMALL_REVIEW_BYTES } from "./limits.js";
import { pace } from "./pace.js";
import { NotAReviewError } from "./review.js";

/** Node.js stops reading from a connection that has this much left to write. */
const LONGEST_UNCOUNTED_ANSWER = 16 * 1024;
const NO_BYTES = Buffer.alloc(0);

class TooLargeError extends Error {
  override readonly name = "TooLargeError";
  readonly statusCode = 413;

  constructor() {
    super(`the body is over the limit of ${MAX_REVIEW_BYTES / MIB} MiB`);
  }
}

type BodyParser = (
  request: FastifyRequest,
  upload: Readable,
  done: (error: Error | null, body?: Buffer) => void,
) => void;

/** Counts the bytes that have arrived, and not those that were announced, which cost a client nothing. */
export function bodyReader(inFlight: BytesInFlight): BodyParser {
  return ({ headers }, upload, done) => {
    const announced = Number(headers["content-length"] ?? 0);
    if (announced > MAX_REVIEW_BYTES) {
      done(new TooLargeError());
      return;
    }
    // One buffer, because a list of tiny chunks takes far more memory than their bytes.
    let buffer = NO_BYTES;
    let length = 0;

    const finish = (error: Error | null): void => {
      upload.off("data", onData).off("end", onEnd).off("error", onError);
      inFlight.release(holder);
      done(error, error ? undefined : buffer.subarray(0, length));
    };
    const onEnd = (): void => {
      finish(null);
    };
    const onError = (): void => {
      finish(new NotAReviewError("its upload broke off"));
    };
    const holder = {
      evict: (): void => {
        finish(new BusyError());
      },
    };
    const growTo = (needed: number): Error | undefined => {
      if (needed > MAX_REVIEW_BYTES) return new TooLargeError();
      const size = Math.min(2 * needed, needed <= announced ? announced : MAX_REVIEW_BYTES);
      if (!inFlight.hold(holder, size, announced)) return new BusyError();
      const larger = Buffer.allocUnsafe(size);
      buffer.copy(larger, 0, 0, length);
      buffer = larger;
      return undefined;
    };
    const onData = (data: Buffer | string): void => {
      const chunk = typeof data === "string" ? Buffer.from(data) : data;
      const error = length + chunk.length > buffer.length ? growTo(length + chunk.length) : undefined;
      if (error) finish(error);
      else length += chunk.copy(buffer, length);
      if (length > SMALL_REVIEW_BYTES) pace(upload, chunk.length);
    };
    upload.on("data", onData).on("end", onEnd).on("error", onError).resume();
  };
}

/** A client that does not read its answers loses its connection when the room is needed. */
export function answerCounter(inFlight: BytesInFlight): onSendHookHandler {
  return (_request, { raw }, payload, proceed) => {
    if (typeof payload !== "string" || payload.length <= LONGEST_UNCOUNTED_ANSWER) {
      proceed(null, payload);
      return;
    }
    // Node.js would keep a string and its bytes. TLS keeps a copy of the bytes in any case.
    const bytes = Buffer.from(payload);
    const holder = { evict: () => raw.destroy() };
    raw.once("close", () => {
      inFlight.release(holder);
    });
    if (!inFlight.hold(holder, 2 * bytes.length)) holder.evict();
    proceed(null, bytes);
  };
}
