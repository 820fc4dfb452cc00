import { useState } from "preact/hooks";

import { me } from "../../api/session";
import { useCode } from "../../api/useCode";
import type { Person } from "../../model/types";
import { text } from "../../text";
import { COMPUTER } from "../players/people";
import { Button } from "../ui/Button";

export interface Reported {
  /** Those who can be reported here. For a tournament, its director. */
  players: Person[];
  game?: string;
  tournament?: string;
}

const load = () => import("./ReportDialog");

/** Nothing, if there is nobody but the viewer and the computer. */
export function ReportButton({ players, ...where }: Reported) {
  const [open, setOpen] = useState(false);
  const code = useCode(open, load);
  const viewer = me.value?.id;
  const others = players.filter(
    ({ id }, place) =>
      id !== viewer && id !== COMPUTER && players.findIndex((it) => it.id === id) === place,
  );
  if (!viewer || others.length === 0) return null;
  return (
    <>
      <Button kind="quiet" icon="alert" onPress={() => setOpen(true)}>
        {text.site.report}
      </Button>
      {open && code && (
        <code.ReportDialog players={others} {...where} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
