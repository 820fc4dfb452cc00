import "./account.css";

import { useEffect, useRef } from "preact/hooks";

import { text } from "../../text";
import { Button } from "../ui/Button";
import { copyFrom } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/Messages";
import { withStorage } from "../../model/preference";
import { closeEntry, entryDialog } from "./overlay";

/** Something that the server shows only once. */
interface Secret {
  title: string;
  detail: string;
  label: string;
  secret: string;
  file: { name: string; content: string };
}

const words = text.secret;
/** In this tab's storage, so that it outlasts a reload, or a phone that discards the page. */
const UNSAVED = "outflank.secret";

export function showRecoveryCode(name: string, code: string): void {
  show({
    title: words.codeTitle,
    detail: words.codeDetail,
    label: words.code,
    secret: code,
    file: { name: "outflank-recovery-code.txt", content: words.codeFile(name, code) },
  });
}

export function showToken(token: string): void {
  show({
    title: words.tokenTitle,
    detail: words.tokenDetail,
    label: words.token,
    secret: token,
    file: { name: "outflank-token.txt", content: `${token}\n` },
  });
}

/** Shows again the secret that this tab was showing when it was left. */
export function showUnsavedSecret(): void {
  inTabStorage((storage) => {
    const stored = storage.getItem(UNSAVED);
    if (stored) show(JSON.parse(stored) as Secret);
  });
}

function show(secret: Secret): void {
  entryDialog.value = <SecretDialog {...secret} />;
  inTabStorage((storage) => storage.setItem(UNSAVED, JSON.stringify(secret)));
}

function acknowledge(): void {
  inTabStorage((storage) => storage.removeItem(UNSAVED));
  closeEntry();
}

function inTabStorage(access: (storage: Storage) => void): void {
  withStorage(() => access(sessionStorage));
}

function SecretDialog({ title, detail, label, secret, file }: Secret) {
  useEffect(() => {
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, []);
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async () => toast((await copyFrom(field.current)) ? words.copied : words.copyByHand);
  return (
    <Dialog title={title} insistent precious>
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
      <Button kind="primary" onPress={acknowledge}>
        {words.saved}
      </Button>
    </Dialog>
  );
}
