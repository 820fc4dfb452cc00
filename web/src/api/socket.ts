import { serverClock } from "./clock";
import { API, Refused } from "./http";
import { forgetSession, identify, me } from "./session";
import type { ClientFrame, Command, Room, ServerFrame } from "./types";

export type Connection = "connecting" | "open" | "lost" | "no_room";

export interface RoomListener {
  onRoom(room: Room): void;
  onConnection(connection: Connection): void;
}

interface Unanswered {
  frame: Command;
  resolve: () => void;
  reject: (refusal: Refused) => void;
}

const NO_SUCH_ROOM = 4404;
const IDENTITY_ENDED = 4401;
const PING_EVERY_MS = 4000;
/** A link that dies without closing, as on a phone that leaves Wi-Fi, is given up after this. */
const SILENCE_MS = 5000;
const HANDSHAKE_MS = 10_000;
const RESEND_MS = 1000;
const BACKOFF_MS = { first: 250, longest: 4000 };
const WAKE_EVENTS = ["online", "visibilitychange"];

/** A room's socket. It reconnects by itself, and sends each command until it is answered. */
export class RoomSocket {
  private socket: WebSocket | null = null;
  private readonly unanswered = new Map<string, Unanswered>();
  private state: "waiting" | "connecting" | "open" | "closed" = "waiting";
  /** Whose cookie the socket was opened with. */
  private playerId: string | undefined;
  private stopFollowing: (() => void) | undefined;
  private failures = 0;
  private pingSentAt: number | null = null;
  /** Whichever comes next: another attempt, another ping, or giving up on a silent link. */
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
    else if (this.state === "open") this.ping();
  };

  private connect(): void {
    clearTimeout(this.timer);
    this.state = "connecting";
    identify().then(
      () => {
        if (this.state === "connecting" && !this.socket) this.dial();
      },
      () => {
        if (this.state === "connecting") this.retry();
      },
    );
  }

  private dial(): void {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${API}/rooms/${encodeURIComponent(this.roomId)}/live`);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.receive(JSON.parse(data) as ServerFrame);
    };
    socket.onclose = ({ code }) => {
      if (code === NO_SUCH_ROOM) {
        this.close();
        this.listener.onConnection("no_room");
        return;
      }
      if (code === IDENTITY_ENDED) this.startOver();
      else this.retry();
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
        if (this.pingSentAt === null) break;
        serverClock.learn(frame.now, this.pingSentAt, performance.now());
        this.pingSentAt = null;
        this.after(PING_EVERY_MS, () => this.ping());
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
    this.state = "open";
    this.failures = 0;
    this.listener.onConnection("open");
    this.ping();
    for (const { frame } of this.unanswered.values()) this.transmit(frame);
  }

  private ping(): void {
    if (this.pingSentAt !== null) return;
    this.pingSentAt = performance.now();
    this.transmit({ type: "ping" });
    this.after(SILENCE_MS, () => this.retry());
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

  private retry(): void {
    this.hangUp();
    this.state = "waiting";
    this.listener.onConnection("lost");
    const wait = Math.min(BACKOFF_MS.first * 2 ** this.failures++, BACKOFF_MS.longest);
    // Spread out, so that a restarted gateway does not get every browser back at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.pingSentAt = null;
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
