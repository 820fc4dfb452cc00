import { useState } from "preact/hooks";

import type { Phrase } from "../../model/types";
import { text } from "../../text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Switch } from "../../shared/ui/fields";
import { remarkLine, seatOf } from "../../shared/players/people";
import { ReportInRoom } from "./ReportInRoom";
import { chatMuted, isHeard } from "./tell";
import type { Visit } from "./visit";

const PHRASES = Object.keys(text.phrase) as Phrase[];

/** The fixed phrases. Those who only watch can't speak, but can mute. */
export function Chat({ visit }: { visit: Visit }) {
  const [open, setOpen] = useState(false);
  const recent = visit.room.remarks.filter((remark) => isHeard(remark, visit.viewer)).slice(-3);
  const say = (phrase: Phrase) => {
    setOpen(false);
    void visit.act({ type: "say", phrase });
  };
  return (
    <>
      <Button icon="chat" onPress={() => setOpen(true)}>
        {text.room.chat}
      </Button>
      {open && (
        <Dialog title={text.room.chat} onClose={() => setOpen(false)}>
          {recent.length > 0 && (
            <ol class="remarks">
              {recent.map((remark) => (
                <li key={remark.number} class="one-line">
                  {remarkLine(visit.room, remark)}
                </li>
              ))}
            </ol>
          )}
          {seatOf(visit.room, visit.viewer) ? (
            <div class="phrases">
              {PHRASES.map((phrase) => (
                <Button key={phrase} onPress={() => say(phrase)}>
                  {text.phrase[phrase]}
                </Button>
              ))}
            </div>
          ) : (
            <p class="muted">{text.room.chatNeedsSeat}</p>
          )}
          <Switch
            label={text.room.muteChat}
            on={chatMuted.value}
            onChange={(on) => (chatMuted.value = on)}
          />
          <ReportInRoom room={visit.room} />
        </Dialog>
      )}
    </>
  );
}
