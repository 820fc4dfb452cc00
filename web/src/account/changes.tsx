/** The dialogs for what a borrowed session must not do: each asks for the password. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../api/http";
import { changeIdentity } from "../api/session";
import type { Me } from "../api/types";
import { text } from "../text";
import { Dialog } from "../ui/Dialog";
import { Form, TextField } from "../ui/Form";
import { toast } from "../ui/Messages";
import { RecoveryCodeDialog, TokenDialog } from "./SecretDialog";

export interface ChangeProps {
  player: Me;
  onClose: () => void;
}

const words = text.account;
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
  const [code, setCode] = useState<string | null>(null);
  if (code) return <RecoveryCodeDialog name={player.name} code={code} onClose={onClose} />;
  const renew = async (typed: (field: string) => string) =>
    setCode((await api.renewRecoveryCode(typed("password"))).recovery_code);
  return (
    <Dialog title={words.newCode} steady onClose={onClose}>
      <Form submit={words.newCode} blame={BLAME} onSubmit={renew}>
        <Proof player={player} />
      </Form>
    </Dialog>
  );
}

export function MakeToken({ player, onClose }: ChangeProps) {
  const [token, setToken] = useState<string | null>(null);
  if (token) return <TokenDialog token={token} onClose={onClose} />;
  const make = async (typed: (field: string) => string) => {
    const made = await changeIdentity(() => api.makeToken(typed("password"), typed("label")));
    setToken(made.token);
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
  const erase = async (typed: (field: string) => string) => {
    await changeIdentity(() => api.deleteMe(typed("password")));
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

function Proof({ player }: { player: Me }) {
  return (
    <>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly name="username" autocomplete="username" value={player.name} />
      <TextField name="password" label={words.currentPassword} autocomplete="current-password" />
    </>
  );
}
