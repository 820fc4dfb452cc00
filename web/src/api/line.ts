import { text } from "../text";
import { API, Refused } from "./http";
import { withKnownWords } from "./newer";
import { Pings } from "./pings";
import { forgetSession, identify, me } from "./session";

/** It is `paused` if the site has said that the trouble is its own, and `lost` if nobody has. */
type Trouble = "paused" | "lost" | "signed_out";

interface LineListener<Frame> {
  onFrame(frame: Frame): void;
  /** `reason` is the server's, when it has turned this browser away. Another try follows. */
  onDown(trouble: Trouble, reason?: string): void;
  /** It is still open, and late with an answer. */
  onDoubt?(): void;
  /** There is nothing at this address, so the line has closed for good. */
  onGone?(): void;
}

const IDENTITY_ENDED = 4401;
const NOT_FOUND = 4404;
const TOO_MANY = 4429;
const SITE_IN_TROUBLE = 1013;
const TOO_MANY_MS = 10_000;
const HANDSHAKE_MS = 10_000;
/** Short, since clocks start again as soon as the site is back. */
const BACKOFF_MS = { first: 250, longest: 1000 };
const WAKE_EVENTS = ["online", "offline", "visibilitychange"];

/** A socket that reconnects by itself, and always as whoever is playing. */
export class Line<Incoming, Outgoing> {
  private socket: WebSocket | null = null;
  private state: "waiting" | "connecting" | "open" | "closed" = "closed";
  /** Whose cookie the socket was opened with. */
  private playerId: string | undefined;
  private stopFollowing: (() => void) | undefined;
  private failures = 0;
  readonly pings = new Pings({
    ping: () => this.transmit({ type: "ping" }),
    doubt: () => this.listener.onDoubt?.(),
    giveUp: () => this.retry(),
  });
  /** Whichever comes next: another attempt, or giving up on this one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly path: string,
    private readonly listener: LineListener<Incoming>,
  ) {}

  get isOpen(): boolean {
    return this.state === "open";
  }

  open(): void {
    if (this.state !== "closed") return;
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    this.stopFollowing = me.subscribe((player) => {
      if (!this.socket || player?.id === this.playerId) return;
      this.hangUp();
      this.connect();
    });
    this.connect();
  }

  close(): void {
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    this.stopFollowing?.();
    this.hangUp();
    this.state = "closed";
  }

  /** The server has said its first word, so it is listening. */
  establish(): void {
    clearTimeout(this.timer);
    this.state = "open";
    this.failures = 0;
    this.pings.send();
  }

  transmit(frame: Outgoing | { type: "ping" }): void {
    // The server may have begun to close it, of which `onclose` tells only later.
    if (this.isOpen && this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify(frame));
  }

  startOver(): void {
    forgetSession();
    this.retry("signed_out");
  }

  retry(trouble: Trouble = "lost", reason?: string, atLeastMs = 0): void {
    this.hangUp();
    this.state = "waiting";
    const wait = Math.min(BACKOFF_MS.first * 2 ** this.failures++, BACKOFF_MS.longest);
    // Spread out, so that a restarted gateway does not get every browser back at once.
    this.after(atLeastMs + wait * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.onDown(trouble, reason);
  }

  private readonly wake = (): void => {
    if (this.state === "waiting") this.connect();
    else if (this.isOpen) this.pings.send();
  };

  private connect(): void {
    clearTimeout(this.timer);
    this.state = "connecting";
    identify().then(
      () => {
        if (this.state === "connecting" && !this.socket) this.dial();
      },
      (error: unknown) => {
        if (this.state !== "connecting") return;
        if (!(error instanceof Refused)) this.retry();
        else if (error.problem.code === "unavailable") this.retry("paused");
        else this.retry("lost", error.message, Math.min(error.retryAfter, 60) * 1000);
      },
    );
  }

  private dial(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${API}${this.path}`);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.listener.onFrame(withKnownWords(JSON.parse(data) as Incoming));
    };
    socket.onclose = ({ code, reason }) => {
      if (code === NOT_FOUND) {
        this.close();
        this.listener.onGone?.();
      } else if (code === IDENTITY_ENDED) this.startOver();
      else if (code === TOO_MANY)
        this.retry("lost", text.refusal({ code: "rate_limited", detail: reason }), TOO_MANY_MS);
      else this.retry(code === SITE_IN_TROUBLE ? "paused" : "lost");
    };
    this.socket = socket;
    this.playerId = me.peek()?.id;
    this.after(HANDSHAKE_MS, () => this.retry());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.pings.stop();
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
