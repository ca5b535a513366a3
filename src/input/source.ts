/** A place in a file. Lines and columns count from 1, columns in UTF-16 code units. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The whole line, without its ending. */
  readonly text: string;
}

/** Input that could not be read, or that gets a warning. */
export interface Problem {
  readonly file: string;
  readonly message: string;
  readonly position?: Position | undefined;
}

export const STANDARD_INPUT = "<stdin>";

/** `file:line:column`, which terminals and editors turn into a link. */
export function placeOf({ file, line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

export function describeProblem({ file, position, message }: Problem): string {
  return `${position ? placeOf(position) : file}: ${message}`;
}

/** The index of the last of these rising numbers that is not above `limit`. */
export function lastIndexUpTo(numbers: readonly number[], limit: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The text of one file. */
export class Source {
  /** Found only as far as they are needed, so that refusing a huge file is quick. The last may be past the end. */
  private readonly lineStarts = [0];

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  positionAt(offset: number): Position {
    const starts = this.lineStartsUntil((last) => last > offset);
    const index = lastIndexUpTo(starts, Math.min(offset, this.text.length));
    const start = starts[index] ?? 0;
    const end = (starts[index + 1] ?? 0) - 1;
    const text = this.text.slice(start, this.text[end - 1] === "\r" ? end - 1 : end);
    return { file: this.file, line: index + 1, column: offset - start + 1, text };
  }

  startOfLine(line: number): Position {
    return this.positionAt(this.offsetOfLine(line));
  }

  offsetOfLine(line: number): number {
    const start = this.lineStartsUntil(() => this.lineStarts.length >= line)[line - 1] ?? Infinity;
    return Math.min(start, this.text.length);
  }

  private lineStartsUntil(isEnough: (last: number) => boolean): readonly number[] {
    const { lineStarts, text } = this;
    for (let last = lineStarts.at(-1) ?? 0; last <= text.length && !isEnough(last);) {
      lineStarts.push((last = text.indexOf("\n", last) + 1 || text.length + 1));
    }
    return lineStarts;
  }
}
