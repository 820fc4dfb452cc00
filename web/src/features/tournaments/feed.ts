/** Keeps a tournament, and the boards that a page shows of it, up to date. */

import { type Signal, signal } from "@preact/signals";

import { isRefusal } from "../../api/http";
import { Line } from "../../api/line";
import { type Orders, type Part, tournaments } from "../../api/tournaments";
import type { Tournament } from "../../model/tournament";
import type { Room, Schemas } from "../../model/types";

type Frame = Schemas["TournamentServerFrame"];

const RETRY_MS = 2000;
/** Between two fetches. A larger tournament changes more often, and costs more to read. */
const restMs = (players: number) => Math.min(1500, 200 + 4 * players);

export class Feed {
  /** With the part that it answers, which lags behind `look` for a moment. */
  readonly shown = signal<{ event: Tournament; part: Part } | null>(null);
  /** Why the last fetch failed. Another follows by itself. */
  readonly error = signal<unknown>(null);
  readonly trouble = signal<"paused" | "lost" | null>(null);

  private readonly line: Line<Frame, Schemas["TournamentClientFrame"]>;
  private readonly rooms = new Map<string, Signal<Room | null>>();
  private watched: string[] = [];
  private part: Part = {};
  private newest = 0;
  private isOwed = false;
  private isBusy = false;
  private isClosed = false;

  constructor(readonly id: string) {
    this.line = new Line(`/tournaments/${encodeURIComponent(id)}/live`, {
      onFrame: (frame) => this.receive(frame),
      onDown: (trouble) => {
        this.trouble.value = trouble === "signed_out" ? null : trouble;
      },
    });
  }

  open(): void {
    addEventListener("visibilitychange", this.catchUp);
    this.line.open();
  }

  close(): void {
    removeEventListener("visibilitychange", this.catchUp);
    this.isClosed = true;
    this.line.close();
  }

  /** Fetches this part now, and from now on. */
  look(part = this.part): void {
    this.part = part;
    void this.fetch();
  }

  /** Resolves once the page shows its effect; rejects with `Refused`. */
  async order<Name extends keyof Orders>(name: Name, body: Orders[Name]): Promise<void> {
    const { part } = this;
    this.show(await tournaments.order(this.id, name, body, part), part);
  }

  watch(roomIds: string[]): void {
    this.watched = roomIds;
    for (const id of this.rooms.keys()) if (!roomIds.includes(id)) this.rooms.delete(id);
    this.line.transmit({ type: "watch", rooms: roomIds });
  }

  /** A signal for each, so that a move redraws one board. */
  room(id: string): Signal<Room | null> {
    const room = this.rooms.get(id) ?? signal(null);
    this.rooms.set(id, room);
    return room;
  }

  private receive(frame: Frame): void {
    switch (frame.type) {
      case "changed":
        if (!this.line.isOpen) {
          this.line.establish();
          this.trouble.value = null;
          if (this.watched.length > 0) this.watch(this.watched);
        }
        this.newest = frame.version;
        this.isOwed = true;
        this.catchUp();
        break;
      case "room": {
        const room = this.rooms.get(frame.id);
        if (room && frame.version > (room.peek()?.version ?? 0)) room.value = frame;
        break;
      }
      case "pong":
        this.line.pings.answered(frame.now);
        break;
      case "refusal":
        setTimeout(() => this.watch(this.watched), (frame.retry_after ?? 0) * 1000 + RETRY_MS);
    }
  }

  private readonly catchUp = (): void => {
    if (!this.isOwed || this.isBusy || this.isClosed || document.hidden) return;
    this.isOwed = false;
    const known = this.shown.peek();
    if (known && known.event.version >= this.newest && !this.error.peek()) return;
    this.isBusy = true;
    void this.fetch().then(() => {
      const rest = this.error.peek() ? RETRY_MS : restMs(this.shown.peek()?.event.players ?? 0);
      setTimeout(() => {
        this.isBusy = false;
        this.isOwed = !isRefusal(this.error.peek(), "no_such_tournament");
        this.catchUp();
      }, rest);
    });
  };

  private async fetch(): Promise<void> {
    const { part } = this;
    try {
      this.show(await tournaments.get(this.id, part), part);
    } catch (error) {
      this.error.value = error;
      this.isOwed = !isRefusal(error, "no_such_tournament");
      // One that ended without a game is not kept.
      if (!this.isOwed) this.shown.value = null;
      setTimeout(this.catchUp, RETRY_MS);
    }
  }

  private show(event: Tournament, part: Part): void {
    if (part !== this.part) return;
    this.error.value = null;
    const known = this.shown.peek();
    if (known?.part !== part || event.version >= known.event.version)
      this.shown.value = { event, part };
  }
}
