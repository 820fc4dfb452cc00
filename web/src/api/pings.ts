import { serverClock } from "../model/clock";

/** Each varies, or the pings that one pause of a gateway held up would come in a clump ever after. */
const EVERY_MS = { calm: [3500, 4500], eager: [1750, 1900] } as const;
/** With the eager pace, this tells a player within three seconds that they are cut off. */
const DOUBT_MS = 1000;
/** A link that dies without closing, as on a phone that leaves Wi-Fi, is given up after this. */
const SILENCE_MS = 5000;

interface Link {
  ping(): void;
  /** An answer is late. It may still come. */
  doubt(): void;
  giveUp(): void;
}

/** Finds out whether a socket still carries anything, and what time the server has. */
export class Pings {
  private pace: keyof typeof EVERY_MS = "calm";
  private sentAt: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly link: Link) {}

  /** For a player who could lose by being cut off. */
  setEager(eager: boolean): void {
    const quickens = eager && this.pace === "calm" && this.timer !== undefined;
    this.pace = eager ? "eager" : "calm";
    if (quickens) this.send();
  }

  send(): void {
    if (this.sentAt !== null) return;
    this.sentAt = performance.now();
    this.link.ping();
    this.after(DOUBT_MS, () => {
      if (this.pace === "eager") this.link.doubt();
      this.after(SILENCE_MS - DOUBT_MS, () => this.link.giveUp());
    });
  }

  answered(serverTime: number): void {
    if (this.sentAt === null) return;
    serverClock.learn(serverTime, this.sentAt, performance.now());
    this.sentAt = null;
    const [least, most] = EVERY_MS[this.pace];
    this.after(least + (most - least) * Math.random(), () => this.send());
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sentAt = null;
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
