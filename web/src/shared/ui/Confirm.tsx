import { useState } from "preact/hooks";

import { text } from "../../text";
import { Button, type ButtonProps } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  detail: string;
  yes: string;
  no?: string;
  harmless?: boolean;
}

interface Props {
  question: Question;
  onYes: () => unknown;
  onClose: () => void;
}

export function Confirm({ question, onYes, onClose }: Props) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p class="muted">{question.detail}</p>
      <div class="button-row">
        <Button onPress={onClose}>{question.no ?? text.site.cancel}</Button>
        <Button kind={question.harmless ? "primary" : "danger"} onPress={agree}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks its question, if it has one, before it acts. */
export function ConfirmButton({
  question,
  ...button
}: ButtonProps & { question: Question | null }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onPress={question ? () => setAsking(true) : button.onPress} />
      {asking && question && (
        <Confirm question={question} onYes={button.onPress} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
