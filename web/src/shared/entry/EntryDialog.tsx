import "./account.css";

import { useState } from "preact/hooks";

import { api } from "../../api/calls";
import { Refused } from "../../api/http";
import {
  amendMe,
  changeIdentity,
  changeProfile,
  ended,
  lastPlayer,
  me,
  turnedAway,
} from "../../api/session";
import { text } from "../../text";
import { OperatorLinks } from "../operator/OperatorLinks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { blameName, Form, TextField } from "../ui/Form";
import { toast } from "../ui/Messages";
import type { Step } from "./entry";
import { showRecoveryCode } from "./SecretDialog";

interface StepProps {
  goTo: (step: Step) => void;
  onClose: () => void;
}

const words = text.entry;
const STEPS = { signUp: SignUp, signIn: SignIn, recover: Recover };

export function EntryDialog({ first, onClose }: { first: Step; onClose: () => void }) {
  const [step, setStep] = useState(first);
  const Shown = STEPS[step];
  return <Shown goTo={setStep} onClose={onClose} />;
}

function SignUp({ goTo, onClose }: StepProps) {
  const isNobody = ended.value;
  const signUp = async (typed: (field: string) => string) => {
    if (isNobody || !me.peek()) await changeIdentity(() => api.session({}));
    const made = await changeProfile(async () => {
      const answer = await api.signUp(typed("username"), typed("password"));
      amendMe({ name: answer.player.name, guest: false }); // the rest may come after the dialog
      return answer;
    });
    showRecoveryCode(made.player.name, made.recovery_code);
  };
  return (
    <Dialog title={words.signUpTitle} steady onClose={onClose}>
      <p class="muted">{isNobody ? text.session.signUpAfresh : words.signUpDetail}</p>
      <Form
        submit={words.create}
        blame={{
          ...blameName("username"),
          bad_password: "password",
        }}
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
      <OperatorLinks aside />
    </Dialog>
  );
}

function SignIn({ goTo, onClose }: StepProps) {
  const signIn = async (typed: (field: string) => string) => {
    try {
      const { player } = await changeIdentity(() =>
        api.signIn(typed("username"), typed("password")),
      );
      onClose();
      toast(words.signedIn(player.name));
    } catch (error) {
      if (!(error instanceof Refused && error.problem.ban?.token)) throw error;
      onClose();
      turnedAway.value = error.problem;
    }
  };
  return (
    <Dialog title={words.signIn} steady onClose={onClose}>
      <p class="muted">{ended.value ? text.session.signInAgain : words.signInDetail}</p>
      <Form
        submit={words.signIn}
        blame={{ wrong_secret: "password", banned: "username" }}
        onSubmit={signIn}
      >
        <NameField />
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

function Recover({ goTo, onClose }: StepProps) {
  const recover = async (typed: (field: string) => string) => {
    const request = () => api.recover(typed("username"), typed("code"), typed("password"));
    const done = await changeIdentity(request);
    showRecoveryCode(done.player.name, done.recovery_code);
  };
  return (
    <Dialog title={words.recoverTitle} steady onClose={onClose}>
      <p class="muted">{words.recoverDetail}</p>
      <Form
        submit={words.recover}
        blame={{ wrong_secret: "code", bad_password: "password", banned: "username" }}
        onSubmit={recover}
      >
        <NameField />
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

/** Starts with the name of the account whose session has ended. */
function NameField() {
  const [player] = useState(lastPlayer);
  const initial = player && !player.guest ? player.name : undefined;
  return <TextField name="username" label={words.name} initial={initial} autocomplete="username" />;
}
