import "./lobby.css";

import { useState } from "preact/hooks";

import { seatOf } from "../../../shared/players/people";
import { ReportInRoom } from "../ReportInRoom";
import type { Visit } from "../visit";
import { text } from "../../../text";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Dialog";
import { Invite } from "./Invite";
import { Leave } from "./Leave";
import { SettingsSummary } from "./SettingsSummary";
import { Teams } from "./Teams";

/** The lobby's contents, within reach during a game. */
export function RoomSheet({ visit }: { visit: Visit }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" onPress={() => setOpen(true)}>
        {text.room.label}
      </Button>
      {open && (
        <Dialog title={text.room.label} onClose={() => setOpen(false)}>
          <div class="room-sheet">
            <section>
              <Teams visit={visit} />
              {seatOf(visit.room, visit.viewer) && <Leave visit={visit} />}
              <ReportInRoom room={visit.room} />
            </section>
            <section>
              <Invite />
            </section>
            <section>
              <SettingsSummary settings={visit.room.settings} note={text.settings.locked} />
            </section>
          </div>
        </Dialog>
      )}
    </>
  );
}
