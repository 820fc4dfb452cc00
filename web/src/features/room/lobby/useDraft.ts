import { useRef, useState } from "preact/hooks";

import type { Command, Settings } from "../../../model/types";
import type { Visit } from "../visit";
import { text } from "../../../text";
import { toast } from "../../../shared/ui/Messages";

export type Change = Omit<Extract<Command, { type: "settings" }>, "type" | "command_id">;
export type NumberSetting = keyof typeof RANGES;

/** The server has the same limits, but words them for programs. */
const RANGES = {
  turn_seconds: { least: 3, most: 120, rule: text.settings.timerRule },
  min_level: { least: 1, most: 999, rule: text.settings.minLevelRule },
};

/** The settings as the host sees them: the room's, with what they have changed or typed since. */
export interface Draft {
  settings: Settings;
  /** What stands in a number's field until it is accepted, and the rule that it broke. */
  typed: Partial<Record<NumberSetting, { text: string; problem?: string }>>;
  change: (wanted: Change) => void;
  type: (setting: NumberSetting, text: string) => void;
  commit: (setting: NumberSetting) => boolean;
  /** Resolves to whether the room now has everything that the form shows. */
  settle: () => Promise<boolean>;
}

export function useDraft({ room, act }: Visit): Draft {
  const [unanswered, setUnanswered] = useState<Change[]>([]);
  const [typed, setTyped] = useState<Draft["typed"]>({});
  const answers = useRef(new Set<Promise<boolean>>()).current;

  const change = (wanted: Change) => {
    setTyped((all) => Object.fromEntries(Object.entries(all).filter(([key]) => !(key in wanted))));
    setUnanswered((all) => [...all, wanted]);
    const answer = act({ type: "settings", ...wanted });
    answers.add(answer);
    void answer.then(() => {
      answers.delete(answer);
      setUnanswered((all) => all.filter((other) => other !== wanted));
    });
  };

  const commit = (setting: NumberSetting) => {
    const entry = typed[setting];
    if (!entry) return true;
    const { least, most, rule } = RANGES[setting];
    // Japanese keyboards type full-width digits.
    const digits = entry.text.normalize("NFKC").trim();
    const number = Number(digits);
    const isValid = digits === "" || (/^\d+$/.test(digits) && number >= least && number <= most);
    if (isValid) change({ [setting]: digits === "" ? null : number });
    else setTyped((all) => ({ ...all, [setting]: { ...entry, problem: rule } }));
    return isValid;
  };

  const settle = async () => {
    const bad = (["turn_seconds", "min_level"] as const).find((setting) => !commit(setting));
    if (bad) {
      toast(RANGES[bad].rule, "problem");
      document.querySelector<HTMLElement>(`[name=${bad}]`)?.focus();
    }
    return !bad && (await Promise.all(answers)).every(Boolean);
  };

  return {
    settings: Object.assign({}, room.settings, ...unanswered) as Settings,
    typed,
    change,
    type: (setting, text) => setTyped((all) => ({ ...all, [setting]: { text } })),
    commit,
    settle,
  };
}
