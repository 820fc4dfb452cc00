import "./account.css";

import { useState } from "preact/hooks";

import { api } from "../api/http";
import { asPlayer, changeIdentity } from "../api/session";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form, TextField } from "../ui/Form";
import { toast } from "../ui/Messages";
import type { Step } from "./entry";
import { RecoveryCodeDialog } from "./SecretDialog";

interface StepProps {
  goTo: (step: Step) => void;
  onCode: (issued: Issued) => void;
  onClose: () => void;
}

interface Issued {
  player: { name: string };
  recovery_code: string;
}

const words = text.entry;
const STEPS = { signUp: SignUp, signIn: SignIn, recover: Recover };

export function EntryDialog({ first, onClose }: { first: Step; onClose: () => void }) {
  const [step, setStep] = useState(first);
  const [issued, setIssued] = useState<Issued | null>(null);
  if (issued) {
    const { player, recovery_code } = issued;
    return <RecoveryCodeDialog name={player.name} code={recovery_code} onClose={onClose} />;
  }
  const Shown = STEPS[step];
  return <Shown goTo={setStep} onCode={setIssued} onClose={onClose} />;
}

function SignUp({ goTo, onCode, onClose }: StepProps) {
  const signUp = async (typed: (field: string) => string) => {
    const request = () => api.signUp(typed("username"), typed("password"));
    onCode(await asPlayer(() => changeIdentity(request)));
  };
  return (
    <Dialog title={words.signUpTitle} steady onClose={onClose}>
      <p class="muted">{words.signUpDetail}</p>
      <Form
        submit={words.create}
        blame={{ bad_name: "username", name_taken: "username", bad_password: "password" }}
        onSubmit={signUp}
      >
        <TextField
          name="username"
          label={words.name}
          rule={words.nameRule}
          autocomplete="username"
        />
        <TextField
          name="password"
          label={words.password}
          rule={words.passwordRule}
          autocomplete="new-password"
        />
      </Form>
      <div class="entry-others">
        <Button kind="quiet" onPress={() => goTo("signIn")}>
          {words.haveAccount}
        </Button>
      </div>
    </Dialog>
  );
}

function SignIn({ goTo, onClose }: StepProps) {
  const signIn = async (typed: (field: string) => string) => {
    const { player } = await changeIdentity(() => api.signIn(typed("username"), typed("password")));
    onClose();
    toast(words.signedIn(player.name));
  };
  return (
    <Dialog title={words.signIn} steady onClose={onClose}>
      <p class="muted">{words.signInDetail}</p>
      <Form
        submit={words.signIn}
        blame={{ wrong_secret: "password", banned: "username" }}
        onSubmit={signIn}
      >
        <TextField name="username" label={words.name} autocomplete="username" />
        <TextField name="password" label={words.password} autocomplete="current-password" />
      </Form>
      <div class="entry-others">
        <Button kind="quiet" onPress={() => goTo("recover")}>
          {words.forgot}
        </Button>
        <Button kind="quiet" onPress={() => goTo("signUp")}>
          {words.signUp}
        </Button>
      </div>
    </Dialog>
  );
}

function Recover({ goTo, onCode, onClose }: StepProps) {
  const recover = async (typed: (field: string) => string) => {
    const request = () => api.recover(typed("username"), typed("code"), typed("password"));
    onCode(await changeIdentity(request));
  };
  return (
    <Dialog title={words.recoverTitle} steady onClose={onClose}>
      <p class="muted">{words.recoverDetail}</p>
      <Form
        submit={words.recover}
        blame={{ wrong_secret: "code", bad_password: "password", banned: "username" }}
        onSubmit={recover}
      >
        <TextField name="username" label={words.name} autocomplete="username" />
        <TextField name="code" label={text.secret.code} autocomplete="off" />
        <TextField
          name="password"
          label={words.newPassword}
          rule={words.passwordRule}
          autocomplete="new-password"
        />
      </Form>
      <div class="entry-others">
        <Button kind="quiet" onPress={() => goTo("signIn")}>
          {words.backToSignIn}
        </Button>
      </div>
    </Dialog>
  );
}
