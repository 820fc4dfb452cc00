/** Tells a player what a moderator did, or why they are shut out. */

import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";

import { explain } from "../../api/http";
import { moderation } from "../../api/moderation";
import { inLiveGame } from "../../api/notices";
import { amendMe, ended, me, refreshMe, shutOut, turnedAway } from "../../api/session";
import type { Me, Problem, Schemas } from "../../model/types";
import { Reason } from "../../shared/conduct/Reason";
import { entryDialog, openEntry } from "../../shared/entry/entry";
import { OperatorLinks } from "../../shared/operator/OperatorLinks";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { toast } from "../../shared/ui/Messages";
import { text } from "../../text";
import { instant } from "../../text/moment";
import { pageText } from "../../text/pages";
import { Banned } from "./Banned";

type Message = Schemas["ModeratorMessage"];

const words = pageText.conduct;
const ASK_AGAIN_MS = 15_000;

export function Told() {
  const { path } = useLocation();
  const { messages: [message] = [] }: Partial<Me> = me.value ?? {};
  if (entryDialog.value) return null;
  // Someone who is shut out can still read the terms, and find whom to write to.
  const isReading = path.slice(1) in text.operator;
  const ban = turnedAway.value?.ban;
  if (ban) {
    const close = () => (turnedAway.value = null);
    return isReading ? null : <Banned key={ban.token} ban={ban} onClose={close} />;
  }
  if (shutOut.value) return isReading ? null : <ShutOut {...shutOut.value} />;
  if (!message || ended.value || inLiveGame.value) return null;
  return <Letter key={message.id} message={message} />;
}

function ShutOut({ ban }: Problem) {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void refreshMe(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  if (ban) return <Banned ban={ban} />;
  return (
    <Dialog title={words.barred} insistent>
      <p>{words.barredDetail}</p>
      <Button kind="primary" onPress={() => openEntry("signIn")}>
        {text.entry.signIn}
      </Button>
      <OperatorLinks />
    </Dialog>
  );
}

function Letter({ message }: { message: Message }) {
  const acknowledge = async () => {
    try {
      await moderation.acknowledge(message.id);
      amendMe({ messages: me.peek()?.messages.filter(({ id }) => id !== message.id) ?? [] });
    } catch (error) {
      toast(explain(error), "problem");
    }
  };
  const [title, ...lines] = wording(message);
  return (
    <Dialog title={title} insistent>
      {/* The focus starts here, so that a key meant for the page doesn't acknowledge it. */}
      <p class="told" tabIndex={-1} autofocus>
        {lines.join(" ")}
      </p>
      {message.measure !== "refund" && <Reason>{message.reason}</Reason>}
      <Button kind="primary" onPress={acknowledge}>
        {words.understood}
      </Button>
    </Dialog>
  );
}

function wording(message: Message): [title: string, ...lines: string[]] {
  const { measure, is_undo, name, credits } = message;
  const { letters, undone } = words;
  switch (measure) {
    case "warn":
      return is_undo ? [undone.title, undone.warn] : [letters.warn, letters.warnDetail];
    case "mute":
      return is_undo ? [undone.title, undone.mute] : [letters.mute, letters.muted(end(message))];
    case "ban":
      return is_undo ? [undone.title, undone.ban] : [letters.ban, letters.banDetail];
    case "rename":
      return [letters.rename, letters.renamed(name ?? "")];
    case "rename_tournament":
      return [letters.retitle, letters.retitled(name ?? "")];
    case "rename_entrant":
      return [letters.entrant, letters.entrantRenamed(name ?? "")];
    case "refund": {
      const pools: Record<string, string> = text.terms.pool;
      const sums = credits.map(({ pool, points }) => letters.credit(pools[pool] ?? pool, points));
      return is_undo
        ? [undone.title, undone.refund, ...sums]
        : [letters.refund, letters.refundDetail, ...sums];
    }
    default:
      return [letters.other];
  }
}

function end({ until }: { until: number | null }): string | null {
  return until === null ? null : instant(until);
}
