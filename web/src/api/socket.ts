import { text } from "../text";
import { api } from "./calls";
import { API, Refused } from "./http";
import { withKnownWords } from "./newer";
import { Pings } from "./pings";
import { forgetSession, identify, me } from "./session";
import type { ClientFrame, Command, Room, ServerFrame } from "../model/types";

/**
 * It is `paused` if the site has said that the trouble is its own, and `lost` if nobody has.
 * A `silent` one is still open, and late with an answer.
 */
export type Connection = "connecting" | "open" | "silent" | "paused" | "lost" | "no_room";

interface RoomListener {
  onRoom(room: Room): void;
  /** `reason` is the server's, when it has turned this browser away. */
  onConnection(connection: Connection, reason?: string): void;
}

interface Unanswered {
  frame: Command;
  resolve: () => void;
  reject: (refusal: Refused) => void;
}

const NO_SUCH_ROOM = 4404;
const IDENTITY_ENDED = 4401;
const TOO_MANY = 4429;
const SITE_IN_TROUBLE = 1013;
const TOO_MANY_MS = 10_000;
/** A gateway that says that play is paused may be the only one that is cut off. */
const TRY_ELSEWHERE_MS = 4000;
const HANDSHAKE_MS = 10_000;
const RESEND_MS = 1000;
/** Short, since clocks start again as soon as the site is back. */
const BACKOFF_MS = { first: 250, longest: 1000 };
const WAKE_EVENTS = ["online", "offline", "visibilitychange"];

/** A room's socket. It reconnects by itself, and sends each command until it is answered. */
export class RoomSocket {
  private socket: WebSocket | null = null;
  private readonly unanswered = new Map<string, Unanswered>();
  private state: "waiting" | "connecting" | "open" | "closed" = "waiting";
  /** Whose cookie the socket was opened with. */
  private playerId: string | undefined;
  private stopFollowing: (() => void) | undefined;
  private failures = 0;
  private paused = false;
  /** Set from when a pause begins until it ends, so that each leads to one try elsewhere. */
  private elsewhere: ReturnType<typeof setTimeout> | undefined;
  readonly pings = new Pings({
    ping: () => this.transmit({ type: "ping" }),
    doubt: () => {
      if (!this.paused) this.listener.onConnection("silent");
    },
    giveUp: () => this.retry(),
  });
  /** Whichever comes next: another attempt, or giving up on this one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly roomId: string,
    private readonly listener: RoomListener,
  ) {}

  open(): void {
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
    clearTimeout(this.elsewhere);
    this.hangUp();
    this.state = "closed";
  }

  /** Resolves once the command is stored and the room shows it; rejects with `Refused`. */
  send(command: Command): Promise<void> {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const frame = { ...command, command_id: id };
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { frame, resolve, reject });
      this.transmit(frame);
    });
  }

  private readonly wake = (): void => {
    if (this.state === "waiting") this.connect();
    else if (this.state === "open") this.pings.send();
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
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${API}/rooms/${encodeURIComponent(this.roomId)}/live`);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.receive(withKnownWords(JSON.parse(data) as ServerFrame));
    };
    socket.onclose = ({ code, reason }) => {
      if (code === NO_SUCH_ROOM) {
        this.close();
        this.listener.onConnection("no_room");
        return;
      }
      if (code === IDENTITY_ENDED) this.startOver();
      else if (code === TOO_MANY)
        this.retry("lost", text.refusal({ code: "rate_limited", detail: reason }), TOO_MANY_MS);
      else this.retry(code === SITE_IN_TROUBLE ? "paused" : "lost");
    };
    this.socket = socket;
    this.playerId = me.peek()?.id;
    this.after(HANDSHAKE_MS, () => this.retry());
  }

  private receive(frame: ServerFrame): void {
    switch (frame.type) {
      case "room":
        this.listener.onRoom(frame);
        if (this.state === "connecting") this.caughtUp();
        break;
      case "pong":
        this.pings.answered(frame.now);
        this.reportOpen();
        break;
      case "status":
        if (frame.paused) this.pause();
        else void this.resume();
        break;
      case "ack":
        this.take(frame.command_id)?.resolve();
        break;
      case "refusal":
        if (frame.problem.status === 503) this.resendSoon(frame.command_id);
        else this.take(frame.command_id)?.reject(new Refused(frame.problem));
        // A socket opened without a cookie may watch, and learns only now that it is nobody.
        if (frame.problem.status === 401) this.startOver();
    }
  }

  private caughtUp(): void {
    clearTimeout(this.timer);
    this.state = "open";
    this.failures = 0;
    // If play is still paused, the gateway says so before it answers a ping.
    if (this.paused) this.paused = false;
    else this.reportOpen();
    this.pings.send();
    for (const { frame } of this.unanswered.values()) this.transmit(frame);
  }

  private pause(): void {
    this.paused = true;
    this.listener.onConnection("paused");
    this.elsewhere ??= setTimeout(() => {
      if (this.paused && this.state === "open") this.retry("paused");
    }, TRY_ELSEWHERE_MS);
  }

  /** A room gets its fresh deadlines when it is next asked for. */
  private async resume(): Promise<void> {
    this.paused = false;
    const room = await api.room(this.roomId).catch(() => null);
    if (this.state !== "open") return;
    if (room) this.listener.onRoom(room);
    this.reportOpen();
  }

  private reportOpen(): void {
    if (this.paused) return;
    clearTimeout(this.elsewhere);
    this.elsewhere = undefined;
    this.listener.onConnection("open");
  }

  private resendSoon(id: string | null): void {
    setTimeout(() => {
      const command = this.unanswered.get(id ?? "");
      if (command) this.transmit(command.frame);
    }, RESEND_MS);
  }

  private take(id: string | null): Unanswered | undefined {
    const command = this.unanswered.get(id ?? "");
    this.unanswered.delete(id ?? "");
    return command;
  }

  private transmit(frame: ClientFrame): void {
    if (this.state === "open") this.socket?.send(JSON.stringify(frame));
  }

  private startOver(): void {
    forgetSession();
    this.retry();
  }

  private retry(connection: "lost" | "paused" = "lost", reason?: string, atLeastMs = 0): void {
    this.hangUp();
    this.state = "waiting";
    this.paused = connection === "paused";
    this.listener.onConnection(connection, reason);
    const wait = Math.min(BACKOFF_MS.first * 2 ** this.failures++, BACKOFF_MS.longest);
    // Spread out, so that a restarted gateway does not get every browser back at once.
    this.after(atLeastMs + wait * (0.5 + Math.random() / 2), () => this.connect());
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
