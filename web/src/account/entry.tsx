import { signal } from "@preact/signals";
import type { VNode } from "preact";

import { api, explain } from "../api/http";
import { changeIdentity, hasEnded, refreshMe } from "../api/session";
import { text } from "../text";
import { Button } from "../ui/Button";
import { toast } from "../ui/Messages";

export type Step = "signUp" | "signIn" | "recover";

/** Shown over whatever page is open, so that nobody leaves a game to sign up. */
export const entryDialog = signal<VNode | null>(null);

export async function openEntry(step: Step): Promise<void> {
  try {
    const { EntryDialog } = await import("./EntryDialog");
    entryDialog.value = <EntryDialog first={step} onClose={() => (entryDialog.value = null)} />;
  } catch {
    toast(text.site.needsReload, "problem");
  }
}

export async function signOut(everywhere: boolean): Promise<void> {
  try {
    await changeIdentity(() => api.signOut(everywhere));
    toast(text.entry.signedOut);
  } catch (error) {
    toast(explain(error), "problem");
    if (hasEnded(error)) await refreshMe();
  }
}

export function EntryButtons({ onChosen }: { onChosen?: () => void }) {
  const open = (step: Step) => {
    onChosen?.();
    return openEntry(step);
  };
  return (
    <>
      <Button kind="primary" onPress={() => open("signUp")}>
        {text.entry.signUp}
      </Button>
      <Button onPress={() => open("signIn")}>{text.entry.signIn}</Button>
    </>
  );
}
