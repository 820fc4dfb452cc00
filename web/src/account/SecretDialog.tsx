import "./account.css";

import { useRef } from "preact/hooks";

import { text } from "../text";
import { Button } from "../ui/Button";
import { copyFrom } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Messages";

interface Props {
  title: string;
  detail: string;
  label: string;
  secret: string;
  file: { name: string; content: string };
  onClose: () => void;
}

const words = text.secret;

export function RecoveryCodeDialog(props: { name: string; code: string; onClose: () => void }) {
  return (
    <SecretDialog
      title={words.codeTitle}
      detail={words.codeDetail}
      label={words.code}
      secret={props.code}
      file={{ name: "outflank-recovery-code.txt", content: words.codeFile(props.name, props.code) }}
      onClose={props.onClose}
    />
  );
}

export function TokenDialog({ token, onClose }: { token: string; onClose: () => void }) {
  return (
    <SecretDialog
      title={words.tokenTitle}
      detail={words.tokenDetail}
      label={words.token}
      secret={token}
      file={{ name: "outflank-token.txt", content: `${token}\n` }}
      onClose={onClose}
    />
  );
}

/** Something that the server shows only once. */
function SecretDialog({ title, detail, label, secret, file, onClose }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async () => toast((await copyFrom(field.current)) ? words.copied : words.copyByHand);
  return (
    <Dialog title={title} steady precious onClose={onClose}>
      <p class="muted">{detail}</p>
      <textarea ref={field} class="secret" readOnly aria-label={label} value={secret} />
      <div class="button-row">
        <Button icon="copy" onPress={copy}>
          {words.copy}
        </Button>
        <a
          class="button"
          download={file.name}
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file.content)}`}
        >
          <Icon name="download" />
          {words.download}
        </a>
      </div>
      <Button kind="primary" onPress={onClose}>
        {words.saved}
      </Button>
    </Dialog>
  );
}
