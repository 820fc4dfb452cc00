/**
 * The server's clock, in milliseconds, as learnt from pings. The device's own date is never used.
 *
 * A reading was taken somewhere between a ping's sending and its answer, so each one bounds the
 * offset from the local monotonic clock. The bounds narrow as readings agree. One that disagrees
 * replaces them: the monotonic clock stands still while a device sleeps.
 */
export class ServerClock {
  private bounds: { low: number; high: number } | null = null;

  learn(serverTime: number, sentAt: number, answeredAt: number): void {
    const reading = { low: serverTime - answeredAt, high: serverTime - sentAt };
    const known = this.bounds ?? reading;
    const low = Math.max(known.low, reading.low);
    const high = Math.min(known.high, reading.high);
    this.bounds = low <= high ? { low, high } : reading;
  }

  /** Null until the first reading. */
  now(localTime = performance.now()): number | null {
    return this.bounds && localTime + (this.bounds.low + this.bounds.high) / 2;
  }
}

export const serverClock = new ServerClock();
