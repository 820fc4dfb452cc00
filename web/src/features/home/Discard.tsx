import { useState } from "preact/hooks";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import type { Room } from "../../model/types";
import { text } from "../../text";
import { IconButton } from "../../shared/ui/Button";
import { Confirm } from "../../shared/ui/Confirm";
import { toast } from "../../shared/ui/Messages";

/** Ends a game that nobody else is waiting for, by resigning it. */
export function Discard({ room: { id, game }, onDone }: { room: Room; onDone: () => void }) {
  const [asking, setAsking] = useState(false);
  if (!game) return null;
  const words = text.home;
  const question = {
    title: words.discardTitle,
    detail: game.too_early ? text.game.resignDetail.void() : words.discardDetail,
    yes: words.discard,
  };
  const resign = () =>
    api.resign(id, game.id).then(onDone, (error: unknown) => toast(explain(error), "problem"));
  return (
    <>
      <IconButton icon="bin" label={words.discard} onPress={() => setAsking(true)} />
      {asking && <Confirm question={question} onYes={resign} onClose={() => setAsking(false)} />}
    </>
  );
}
