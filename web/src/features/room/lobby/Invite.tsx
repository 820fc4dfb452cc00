import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";

import { text } from "../../../text";
import { Button } from "../../../shared/ui/Button";
import { copyFrom } from "../../../shared/ui/clipboard";
import { toast } from "../../../shared/ui/Messages";
import { Heading } from "./Heading";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** `urgent` while the room is waiting for someone to be invited. */
export function Invite({ urgent = false }: { urgent?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const words = text.lobby;
  const link = location.origin + location.pathname;

  const copy = async () => {
    toast((await copyFrom(field.current)) ? words.copied : words.copyByHand);
  };
  // Closing the share sheet without choosing is a rejection too.
  const share = () => navigator.share({ text: words.shareText, url: link }).catch(() => null);

  return (
    <div class="invite">
      <div class="invite-link">
        <Heading title={words.invite} />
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
      <QrCode link={link} />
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

function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const modules = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: modules.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.lobby.qr}>
      <path d={path} />
    </svg>
  );
}
