import "../../../shared/ui/page.css";
import "./lobby.css";

import { objection } from "../../../shared/players/admission";
import { Chat } from "../Chat";
import { hasFreeSeat, hasTwoSides, hostName, nameOf, seatOf } from "../../../shared/players/people";
import { canRematch, RematchButtons, rematchNote } from "../Rematch";
import { Sit } from "../Sit";
import type { Visit } from "../visit";
import { text } from "../../../text";
import { Button } from "../../../shared/ui/Button";
import { Named } from "../../../shared/players/Named";
import { useTitle } from "../../../shared/ui/title";
import { Invite } from "./Invite";
import { Leave } from "./Leave";
import { SettingsForm } from "./SettingsForm";
import { SettingsSummary } from "./SettingsSummary";
import { Teams } from "./Teams";
import { useDraft } from "./useDraft";

/** A room between games. */
export function Lobby({ visit, onSeeGame }: { visit: Visit; onSeeGame: () => void }) {
  const { room, viewer, act } = visit;
  const words = text.lobby;
  const isHost = room.host === viewer;
  const seated = seatOf(room, viewer) !== undefined;
  const title = isHost ? words.yourRoom : text.home.roomOf(hostName(room));
  // A host who went off to send the link learns from the tab that someone came.
  const newcomer = isHost ? room.members.findLast(({ id }) => id !== viewer) : undefined;
  useTitle(newcomer ? text.room.satDown(nameOf(newcomer)) : title);
  const draft = useDraft(visit);
  const start = async () => (await draft.settle()) && act({ type: "start" });

  return (
    <div class="page lobby">
      <div class="lobby-head">
        <div class="page-head">
          <h1>
            <Named words={title} people={room.members} />
          </h1>
          <p class="muted">{rematchNote(visit) ?? nextStep(visit)}</p>
        </div>
        <div class="button-row">
          {isHost && (
            <Button
              kind={hasTwoSides(room) ? "primary" : "plain"}
              unavailable={!hasTwoSides(room)}
              onPress={start}
            >
              {words.start}
            </Button>
          )}
          {!isHost && canRematch(visit) && <RematchButtons visit={visit} />}
          {!seated && hasFreeSeat(room) && <Sit visit={visit} />}
          {room.game && <Button onPress={onSeeGame}>{words.lastGame}</Button>}
        </div>
      </div>
      <div class="lobby-column">
        <section class="card">
          <Teams visit={visit} />
          {seated && (
            <div class="button-row">
              <Chat visit={visit} />
              <Leave visit={visit} />
            </div>
          )}
        </section>
        <section class="card" data-first={isHost || undefined}>
          <Invite urgent={seated && room.members.length === 1} />
        </section>
      </div>
      <section class="card">
        {isHost ? (
          <SettingsForm draft={draft} />
        ) : (
          <SettingsSummary settings={room.settings} note={text.settings.hostOnly} />
        )}
      </section>
    </div>
  );
}

function nextStep({ room, viewer }: Visit): string {
  const words = text.lobby;
  if (!seatOf(room, viewer)) {
    return hasFreeSeat(room) ? (objection(room) ?? words.sitNext) : words.full;
  }
  if (room.members.length === 1) return words.inviteNext;
  if (!hasTwoSides(room)) return words.emptyTeam;
  return room.host === viewer ? words.startNext : words.awaitHost(hostName(room) ?? "");
}
