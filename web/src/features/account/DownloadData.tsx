import { useState } from "preact/hooks";

import { api } from "../../api/calls";
import { API, explain } from "../../api/http";
import { pageText } from "../../text/pages";
import { toast } from "../../shared/ui/Messages";
import { save } from "../../shared/ui/save";

const FILE = "outflank.json";

export function DownloadData() {
  const [busy, setBusy] = useState(false);
  const download = async () => {
    setBusy(true);
    try {
      save(await api.myData(), FILE);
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
