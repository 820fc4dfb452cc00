import "./dialog.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { text } from "../../text";
import { catchBack } from "./back";
import { IconButton } from "./Button";
import { useId } from "./id";
import { Messages } from "./Messages";

interface Props {
  title: string;
  /** Holds something that a stray click beside it must not throw away. */
  steady?: boolean;
  /** Only its own buttons close it. */
  insistent?: boolean;
  /** Holds something that can't be shown again, so Back doesn't leave the page either. */
  precious?: boolean;
  onClose?: () => void;
  children: ComponentChildren;
}

/** The second tap of a double tap lands on the backdrop that the first one opened. */
const DOUBLE_TAP_MS = 500;

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, steady, insistent, precious, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const openedAt = useRef(0);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    openedAt.current = performance.now();
    // Closing, unlike removal, hands the focus back to where it was.
    return () => dialog?.close();
  }, []);
  useLayoutEffect(() => {
    if (precious) return catchBack(null);
    return insistent ? undefined : catchBack(() => ref.current?.close());
  }, [insistent, precious]);

  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-labelledby={titleId}
      closedby={insistent ? "none" : undefined}
      onClose={({ currentTarget }) => {
        if (!currentTarget.isConnected) return;
        // A browser that doesn't know `closedby` lets a page refuse only so many Escapes.
        if (insistent) currentTarget.showModal();
        else onClose?.();
      }}
      onCancel={(event) => {
        if (insistent) event.preventDefault();
      }}
      onClick={({ target, timeStamp }) => {
        const meant = timeStamp - openedAt.current > DOUBLE_TAP_MS;
        if (target === ref.current && meant && !steady) onClose?.();
      }}
    >
      <div class="dialog-body">
        <h2 id={titleId}>{title}</h2>
        {children}
        {onClose && <IconButton icon="close" label={text.site.close} onPress={onClose} />}
      </div>
      {/* The page behind a modal dialog is inert, and that silences its live region. */}
      <Messages />
    </dialog>
  );
}
