import { api } from "./calls";
import { newCommandId, Refused } from "./http";
import { Line } from "./line";
import type { Pings } from "./pings";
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

/** A gateway that says that play is paused may be the only one that is cut off. */
const TRY_ELSEWHERE_MS = 4000;
const RESEND_MS = 1000;

/** A room's socket. It sends each command until it is answered. */
export class RoomSocket {
  private readonly line: Line<ServerFrame, ClientFrame>;
  private readonly unanswered = new Map<string, Unanswered>();
  private paused = false;
  /** Set from when a pause begins until it ends, so that each leads to one try elsewhere. */
  private elsewhere: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly roomId: string,
    private readonly listener: RoomListener,
  ) {
    this.line = new Line(`/rooms/${encodeURIComponent(roomId)}/live`, {
      onFrame: (frame) => this.receive(frame),
      onDown: (trouble, reason) => {
        this.paused = trouble === "paused";
        listener.onConnection(this.paused ? "paused" : "lost", reason);
      },
      onDoubt: () => {
        if (!this.paused) listener.onConnection("silent");
      },
      onGone: () => listener.onConnection("no_room"),
    });
  }

  get pings(): Pings {
    return this.line.pings;
  }

  open(): void {
    this.line.open();
  }

  close(): void {
    clearTimeout(this.elsewhere);
    this.line.close();
  }

  /** Resolves once the command is stored and the room shows it; rejects with `Refused`. */
  send(command: Command): Promise<void> {
    const id = newCommandId();
    const frame = { ...command, command_id: id };
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { frame, resolve, reject });
      this.line.transmit(frame);
    });
  }

  private receive(frame: ServerFrame): void {
    switch (frame.type) {
      case "room":
        this.listener.onRoom(frame);
        if (!this.line.isOpen) this.caughtUp();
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
        if (frame.problem.status === 503 && frame.problem.code !== "site_busy")
          this.resendSoon(frame.command_id);
        else
          this.take(frame.command_id)?.reject(new Refused(frame.problem, frame.retry_after ?? 0));
        // A socket opened without a cookie may watch, and learns only now that it is nobody.
        if (frame.problem.status === 401) this.line.startOver();
    }
  }

  private caughtUp(): void {
    this.line.establish();
    // If play is still paused, the gateway says so before it answers a ping.
    if (this.paused) this.paused = false;
    else this.reportOpen();
    for (const { frame } of this.unanswered.values()) this.line.transmit(frame);
  }

  private pause(): void {
    this.paused = true;
    this.listener.onConnection("paused");
    this.elsewhere ??= setTimeout(() => {
      if (this.paused && this.line.isOpen) this.line.retry("paused");
    }, TRY_ELSEWHERE_MS);
  }

  /** A room gets its fresh deadlines when it is next asked for. */
  private async resume(): Promise<void> {
    this.paused = false;
    const room = await api.room(this.roomId).catch(() => null);
    if (!this.line.isOpen) return;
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
      if (command) this.line.transmit(command.frame);
    }, RESEND_MS);
  }

  private take(id: string | null): Unanswered | undefined {
    const command = this.unanswered.get(id ?? "");
    this.unanswered.delete(id ?? "");
    return command;
  }
}
