import "./invite.css";
import "../ui/fields.css";

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";

import { text } from "../../text";
import { Button } from "../ui/Button";
import { copyFrom } from "../ui/clipboard";
import { toast } from "../ui/Messages";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

interface Props {
  heading: ComponentChildren;
  /** Those that say what the link leads to. */
  words: Record<"inviteDetail" | "link" | "qr", string>;
  /** Nothing can happen until someone is invited. */
  urgent?: boolean;
  /** Without it, the page's own. */
  path?: string;
}

/** An address, to copy, share or scan. */
export function Invite({ heading, words: own, urgent, path = location.pathname }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const words = { ...text.lobby, ...own };
  const link = location.origin + path;

  const copy = async () => {
    toast((await copyFrom(field.current)) ? words.copied : words.copyByHand);
  };
  // Closing the share sheet without choosing is a rejection too.
  const share = () => navigator.share({ text: words.shareText, url: link }).catch(() => null);

  return (
    <div class="invite">
      <div class="invite-link">
        {heading}
        <small>{LOOPBACK.includes(location.hostname) ? words.loopback : words.inviteDetail}</small>
        <input
          ref={field}
          class="input"
          readOnly
          value={link}
          aria-label={words.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </div>
      <QrCode link={link} label={words.qr} />
      <div class="button-row">
        <Button kind={urgent ? "primary" : "plain"} icon="copy" onPress={copy}>
          {words.copy}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onPress={share}>
            {words.share}
          </Button>
        )}
      </div>
    </div>
  );
}

export function QrCode({ link, label }: { link: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const modules = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: modules.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
