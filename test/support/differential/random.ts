import fc from "fast-check";

/** The same seed gives the same choices. */
export class Random {
  private readonly numbers: Iterator<number>;

  constructor(seed: number) {
    [this.numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  }

  below(limit: number): number {
    return this.numbers.next().value % limit;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
