import { useRef, useState } from "preact/hooks";

import { text } from "../../text";
import { Button } from "../ui/Button";
import { copyFrom } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Messages";

const words = text.share;

interface Props {
  path: string;
  /** Those that say what the link leads to, if it is not a finished game. */
  about?: Record<"title" | "detail" | "link", string> | undefined;
}

/** Offers a permanent link. */
export function ShareButton({ path, about = words }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" onPress={() => setOpen(true)}>
        {words.open}
      </Button>
      {open && (
        <Dialog title={about.title} onClose={() => setOpen(false)}>
          <Link url={location.origin + path} about={about} />
        </Dialog>
      )}
    </>
  );
}

function Link({ url, about }: { url: string; about: NonNullable<Props["about"]> }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    toast((await copyFrom(field.current)) ? text.lobby.copied : text.lobby.copyByHand);
  };
  // Closing the share sheet without choosing is a rejection too.
  const share = () => navigator.share({ text: words.message, url }).catch(() => null);
  return (
    <>
      <p class="muted">{about.detail}</p>
      <input
        ref={field}
        class="input"
        readOnly
        value={url}
        aria-label={about.link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="button-row">
        <Button kind="primary" icon="copy" onPress={copy}>
          {text.lobby.copy}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onPress={share}>
            {words.send}
          </Button>
        )}
      </div>
    </>
  );
}
