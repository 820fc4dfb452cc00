import "./record.css";

import { useCallback, useRef, useState } from "preact/hooks";

import { records } from "../../api/records";
import type { Format } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import { copyFrom } from "../ui/clipboard";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { toast } from "../ui/Messages";
import { PendingPart } from "../ui/Page";

const words = pageText.study;
const FORMATS = ["transcript", "pgn", "ggf"] as const;

interface Props {
  name: string;
  /** A transcript can't hold an unusual start. */
  hasStart?: boolean;
  /** It has more than its moves, so a transcript is not the first choice. */
  hasMore?: boolean;
  caution?: string | undefined;
  write: (format: Format) => Promise<string>;
}

export function ExportButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="download" onPress={() => setOpen(true)}>
        {words.export}
      </Button>
      {open && (
        <Dialog title={words.export} onClose={() => setOpen(false)}>
          <Export {...props} />
        </Dialog>
      )}
    </>
  );
}

function Export({ name, hasStart, hasMore, caution, write }: Props) {
  const [format, setFormat] = useState<Format>(hasStart || hasMore ? "pgn" : "transcript");
  const asked = useAnswer(useCallback(() => write(format), [write, format]));
  const field = useRef<HTMLTextAreaElement>(null);
  const unavailable = asked.loading || asked.answer === null;
  const leftOut = pageText.exporting.leftOut(
    format,
    unavailable ? [] : records.leftOutOf(asked.answer ?? ""),
  );

  const copy = async () => toast((await copyFrom(field.current)) ? words.copied : words.copyByHand);
  const download = () => {
    const link = document.createElement("a");
    link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(asked.answer ?? "")}`;
    link.download = `outflank-${name}.${format === "transcript" ? "txt" : format}`;
    link.click();
  };
  return (
    <>
      <Choice<Format>
        legend={words.format}
        options={FORMATS.slice(hasStart ? 1 : 0).map((value) => ({
          value,
          label: words.formats[value],
        }))}
        value={format}
        onChange={setFormat}
      />
      {asked.answer === null ? (
        <PendingPart asked={asked} />
      ) : (
        <textarea
          ref={field}
          class="input record"
          rows={7}
          readOnly
          aria-label={words.record}
          value={asked.answer}
        />
      )}
      <small role="status">{[caution, leftOut].filter(Boolean).join(" ")}</small>
      <div class="button-row">
        <Button icon="copy" unavailable={unavailable} onPress={copy}>
          {words.copy}
        </Button>
        <Button kind="primary" icon="download" unavailable={unavailable} onPress={download}>
          {words.download}
        </Button>
      </div>
    </>
  );
}
