/** The dialogs for what a borrowed session must not do: each asks for the password. */

import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { isRefusal, newCommandId, Refused } from "../../api/http";
import { ownData } from "../../api/ownData";
import { changeIdentity, changeProfile } from "../../api/session";
import type { Me } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Dialog } from "../../shared/ui/Dialog";
import { Form, TextField } from "../../shared/ui/Form";
import { toast } from "../../shared/ui/Messages";
import { showRecoveryCode, showToken } from "../../shared/entry/SecretDialog";

export interface ChangeProps {
  player: Me;
  onClose: () => void;
}

const words = pageText.account;
const BLAME = { wrong_secret: "password" };

export function ChangePassword({ player, onClose }: ChangeProps) {
  const change = async (typed: (field: string) => string) => {
    await api.changePassword(typed("password"), typed("new"));
    onClose();
    toast(words.passwordChanged);
  };
  return (
    <Dialog title={words.changePassword} steady onClose={onClose}>
      <Form
        submit={words.changePassword}
        blame={{ ...BLAME, bad_password: "new" }}
        onSubmit={change}
      >
        <Proof player={player} />
        <TextField
          name="new"
          label={text.entry.newPassword}
          rule={text.entry.passwordRule}
          autocomplete="new-password"
        />
      </Form>
    </Dialog>
  );
}

export function RenewCode({ player, onClose }: ChangeProps) {
  const renew = async (typed: (field: string) => string) => {
    const { recovery_code } = await api.renewRecoveryCode(typed("password"));
    giveWay(onClose, () => showRecoveryCode(player.name, recovery_code));
  };
  return (
    <Dialog title={words.newCode} steady onClose={onClose}>
      <Form submit={words.newCode} blame={BLAME} onSubmit={renew}>
        <Proof player={player} />
      </Form>
    </Dialog>
  );
}

export function MakeToken({ player, onClose }: ChangeProps) {
  // The same for each try, so that one whose answer was lost leaves no token behind.
  const [commandId] = useState(newCommandId);
  const make = async (typed: (field: string) => string) => {
    const request = () => api.makeToken(typed("password"), typed("label"), commandId);
    const { token } = await changeProfile(request);
    giveWay(onClose, () => showToken(token));
  };
  return (
    <Dialog title={words.newToken} steady onClose={onClose}>
      <Form submit={words.newToken} blame={{ ...BLAME, malformed: "label" }} onSubmit={make}>
        {!player.bot && <p class="form-warning">{words.botWarning}</p>}
        <TextField name="label" label={words.tokenLabel} autocomplete="off" />
        <Proof player={player} />
        {!player.bot && (
          <label class="form-consent">
            <input type="checkbox" required />
            {words.botConsent}
          </label>
        )}
      </Form>
    </Dialog>
  );
}

export function DeleteAccount({ player, onClose }: ChangeProps) {
  const { route } = useLocation();
  const wasUnanswered = useRef(false);
  // A deleted player's token is refused like any other, so only their profile can tell.
  const unlessDone = async (error: unknown) => {
    wasUnanswered.current ||= !(error instanceof Refused) || error.problem.status >= 500;
    if (!wasUnanswered.current || !(await isGone(player))) throw error;
  };
  const erase = async (typed: (field: string) => string) => {
    await changeIdentity(() => ownData.erase(typed("password")).catch(unlessDone));
    route("/");
    toast(words.deleted);
  };
  return (
    <Dialog title={words.deleteTitle} steady onClose={onClose}>
      <Form submit={words.deleteForGood} danger blame={BLAME} onSubmit={erase}>
        <p class="form-warning" tabIndex={-1} autofocus={player.guest}>
          {words.deleteWarning}
        </p>
        {!player.guest && <Proof player={player} />}
      </Form>
    </Dialog>
  );
}

/** One dialog hands the focus back to its button before the next opens, so that the next can too. */
function giveWay(close: () => void, open: () => void): void {
  close();
  setTimeout(open);
}

function isGone({ id }: Me): Promise<boolean> {
  return api.profile(id).then(
    () => false,
    (error: unknown) => isRefusal(error, "no_such_player"),
  );
}

function Proof({ player }: { player: Me }) {
  return (
    <>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly name="username" autocomplete="username" value={player.name} />
      <TextField name="password" label={words.currentPassword} autocomplete="current-password" />
    </>
  );
}
