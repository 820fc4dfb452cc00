/** Tells a banned player why and until when. Their data is still theirs to take, or to delete. */

import "./banned.css";

import { useState } from "preact/hooks";

import { Refused } from "../../api/http";
import { ownData } from "../../api/ownData";
import { lastPlayer } from "../../api/session";
import type { Schemas } from "../../model/types";
import { Reason } from "../../shared/conduct/Reason";
import { DownloadData } from "../../shared/entry/DownloadData";
import { openEntry } from "../../shared/entry/entry";
import { OperatorLinks } from "../../shared/operator/OperatorLinks";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Form, TextField } from "../../shared/ui/Form";
import { text } from "../../text";
import { instant } from "../../text/moment";
import { pageText } from "../../text/pages";

type Ban = Schemas["Ban"];

const { conduct: words, account } = pageText;

/** It can be closed only by someone who has another player to go back to. */
export function Banned({ ban, onClose }: { ban: Ban; onClose?: () => void }) {
  const [step, setStep] = useState<"told" | "deleting" | "deleted">("told");
  if (step === "deleting") {
    return <Deleting ban={ban} onDone={() => setStep("deleted")} onClose={() => setStep("told")} />;
  }
  return (
    <Dialog title={words.banned} insistent={!onClose} steady onClose={onClose}>
      {/* The focus starts here, so that a key meant for the page presses nothing. */}
      <p class="told" tabIndex={-1} autofocus>
        {words.bannedUntil(ban.until === null ? null : instant(ban.until))}
      </p>
      <Reason>{ban.reason}</Reason>
      {step === "deleted" || ban.deleted ? (
        <p class="muted">{words.deleted}</p>
      ) : (
        <div class="banned-choices">
          <DownloadData token={ban.token} />
          <Button onPress={() => setStep("deleting")}>{account.delete}</Button>
        </div>
      )}
      {!onClose && (
        <Button kind="quiet" onPress={() => openEntry("signIn")}>
          {words.someoneElse}
        </Button>
      )}
      <OperatorLinks />
    </Dialog>
  );
}

function Deleting({ ban, onDone, onClose }: { ban: Ban; onDone: () => void; onClose: () => void }) {
  // Unknown to a browser that has kept its cookie and lost its storage.
  const isGuest = ban.token ? false : lastPlayer()?.guest;
  const erase = async (typed: (field: string) => string) => {
    await ownData.erase(typed("password"), ban.token).catch((error: unknown) => {
      // An earlier try may have lost only its answer.
      if (!(error instanceof Refused && error.problem.ban?.deleted)) throw error;
    });
    onDone();
  };
  return (
    <Dialog title={account.deleteTitle} steady onClose={onClose}>
      <Form
        submit={account.deleteForGood}
        danger
        blame={{ wrong_secret: "password" }}
        onSubmit={erase}
      >
        <p class="form-warning" tabIndex={-1} autofocus={isGuest}>
          {account.deleteWarning} <strong>{words.banStays}</strong>
        </p>
        {!isGuest && (
          <TextField
            name="password"
            label={text.entry.password}
            optional={isGuest === undefined}
            autocomplete="current-password"
          />
        )}
      </Form>
    </Dialog>
  );
}
