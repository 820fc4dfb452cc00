import { useState } from "preact/hooks";

import { api } from "../../api/calls";
import { API, explain } from "../../api/http";
import { text } from "../../text";
import { toast } from "../../shared/ui/Messages";

const FILE = "outflank.json";
/** Long enough for the browser to have begun saving it. */
const KEEP_FILE_MS = 60_000;

/** Fetches the whole file first: a plain link would fail, or save half of it, without a word. */
export function DownloadData() {
  const [busy, setBusy] = useState(false);
  const download = async () => {
    setBusy(true);
    try {
      const href = URL.createObjectURL(await api.myData());
      Object.assign(document.createElement("a"), { href, download: FILE }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    } catch (error) {
      toast(text.account.notExported(explain(error)), "problem");
    }
    setBusy(false);
  };
  return (
    <a
      class="button"
      href={`${API}/me/export`}
      download={FILE}
      aria-busy={busy}
      onClick={(event) => {
        event.preventDefault();
        if (!busy) void download();
      }}
    >
      {text.account.download}
    </a>
  );
}
