import "./dialog.css";

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { text } from "../text";
import { IconButton } from "./Button";
import { Messages } from "./Messages";

interface Props {
  title: string;
  /** Holds something that a stray click beside it must not throw away. */
  steady?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, steady, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removal, hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected) onClose();
      }}
      onClick={({ target }) => {
        if (target === ref.current && !steady) onClose();
      }}
    >
      <div class="dialog-body">
        <h2 id={titleId}>{title}</h2>
        {children}
        <IconButton icon="close" label={text.site.close} onPress={onClose} />
      </div>
      {/* The page behind a modal dialog is inert, and that silences its live region. */}
      <Messages />
    </dialog>
  );
}
