/** A button that asks for a reason, and then sends an act or an undo. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";

import { newCommandId } from "../../api/http";
import { moderation } from "../../api/moderation";
import type { Schemas } from "../../model/types";
import { ReasonField } from "../../shared/conduct/Reason";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { blameName, Form } from "../../shared/ui/Form";
import { toast } from "../../shared/ui/Messages";
import { moderationText } from "../../text/moderation";
import { revision } from "./docket";

type Fields = Partial<Schemas["NewAct"]>;
type Typed = (field: string) => string;

interface Asking {
  /** Its reason is for the log alone. */
  isNote?: boolean;
  unavailable?: boolean;
  fields?: (typed: Typed) => Fields;
  children?: ComponentChildren;
}

const words = moderationText.form;
const LONGEST = 300;

/** The name of the player whom the acts inside it are about. */
export const Whom = createContext<string | null>(null);

export function Act({ measure, ...rest }: Asking & { measure: Schemas["NewAct"]["measure"] }) {
  return (
    <Asker
      {...moderationText.acts[measure]}
      {...rest}
      needsReason={!rest.isNote}
      danger={measure === "ban"}
      send={(body) => moderation.impose({ ...body, measure })}
    />
  );
}

export function Undo({ act, label, isNote }: { act: string; label?: string; isNote: boolean }) {
  const { name, detail } = moderationText.acts.undo;
  return (
    <Asker
      name={label ?? name}
      detail={detail}
      isNote={isNote}
      send={(body) => moderation.undo(act, body)}
    />
  );
}

interface Props extends Asking {
  name: string;
  detail: string;
  needsReason?: boolean;
  danger?: boolean;
  send: (body: Fields) => Promise<Schemas["LoggedAct"]>;
}

function Asker(props: Props) {
  const { name, detail, isNote, needsReason = false, danger, fields, send, children } = props;
  const [open, setOpen] = useState(false);
  const whom = useContext(Whom);
  // The same again keeps its id, since it may be only the answer that was lost.
  const inDoubt = useRef<{ what: string; id: string } | null>(null);
  const submit = async (typed: Typed) => {
    const body = { ...fields?.(typed), reason: typed("reason") };
    const what = JSON.stringify(body);
    if (inDoubt.current?.what !== what) {
      inDoubt.current = { what, id: newCommandId() };
    }
    const { stage } = await send({ ...body, command_id: inDoubt.current.id });
    inDoubt.current = null;
    close();
    if (stage === "failed") toast(words.failed, "problem");
    else toast(stage === "done" ? words.done : words.underWay);
  };
  const close = () => {
    setOpen(false);
    revision.value++;
  };
  return (
    <>
      <Button unavailable={props.unavailable} onPress={() => setOpen(true)}>
        {name}
      </Button>
      {open && (
        <Dialog title={whom ? words.title(name, whom) : name} steady onClose={close}>
          <p class="muted">{detail}</p>
          <Form submit={name} danger={danger} blame={blameName("name")} onSubmit={submit}>
            {children}
            <ReasonField
              label={needsReason ? words.reason : words.note}
              rule={isNote ? words.noteRule : words.reasonRule}
              longest={LONGEST}
              required={needsReason}
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
