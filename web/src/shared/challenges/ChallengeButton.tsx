import { useState } from "preact/hooks";

import type { Person } from "../../model/types";
import { text } from "../../text";
import { Button, type ButtonProps } from "../ui/Button";
import { toast } from "../ui/Messages";
import type { ChallengeDialog } from "./ChallengeDialog";
import type { Wish } from "./wish";

interface Props extends Omit<ButtonProps, "onPress"> {
  /** Null for a link. */
  to: Person | null;
  initial?: Partial<Wish>;
}

/** Opens the dialog that makes a challenge, whose code is fetched then. */
export function ChallengeButton({ to, initial, ...button }: Props) {
  const [open, setOpen] = useState<{ ChallengeDialog: typeof ChallengeDialog } | null>(null);
  const load = () =>
    import("./ChallengeDialog").then(setOpen, () => toast(text.site.brokenDetail, "problem"));
  return (
    <>
      <Button {...button} onPress={load} />
      {open && <open.ChallengeDialog to={to} initial={initial} onClose={() => setOpen(null)} />}
    </>
  );
}
