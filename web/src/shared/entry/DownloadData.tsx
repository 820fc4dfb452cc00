import { useState } from "preact/hooks";

import { API, explain } from "../../api/http";
import { ownData } from "../../api/ownData";
import { pageText } from "../../text/pages";
import { toast } from "../ui/Messages";
import { save } from "../ui/save";

const FILE = "outflank.json";

export function DownloadData({ token }: { token?: string | null }) {
  const [busy, setBusy] = useState(false);
  const download = async () => {
    setBusy(true);
    try {
      save(await ownData.file(token), FILE);
    } catch (error) {
      toast(pageText.account.notExported(explain(error)), "problem");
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
      {pageText.account.download}
    </a>
  );
}
