import "./equipment.css";

import { useCallback, useRef, useState } from "preact/hooks";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { amendMe, asPlayer, me, refreshMe } from "../../api/session";
import type { Item } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { Diagram } from "../../shared/board/Board";
import { legalMoves, replay, START } from "../../model/reversi";
import { text } from "../../text";
import { Icon } from "../../shared/ui/Icon";
import { toast } from "../../shared/ui/Messages";
import { Page, PendingPage } from "../../shared/ui/Page";
import { type ItemId, ITEMS, type Look, type Slot, SLOTS } from "../../shared/equipment/items";
import { look, unsaved } from "../../shared/equipment/look";

const words = text.equipment;
const MOVES = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b6".split(" ");
const SAMPLE = replay(MOVES).at(-1)?.position ?? START;

export function EquipmentPage() {
  // Keyed, since what is unlocked follows who is signed in, and what they earn on any device.
  const { id, account, achievements } = me.value ?? {};
  return <Wardrobe key={[id, account?.level, achievements].join()} />;
}

function Wardrobe() {
  const asked = useAnswer(
    useCallback(() => Promise.all([api.progression(), asPlayer(api.inventory)]), []),
  );
  if (!asked.answer) return <PendingPage asked={asked} />;
  const [{ equipment }, { unlocked }] = asked.answer;
  return <Picker locked={equipment.filter(({ id }) => !unlocked.includes(id))} />;
}

function Picker({ locked }: { locked: Item[] }) {
  const [tried, setTried] = useState<Partial<Record<Slot, ItemId | null>>>({});
  const saving = useRef(Promise.resolve());
  const lockOf = (id: ItemId | null | undefined) => locked.find((item) => item.id === id);
  const shown: Look = {
    surface: tried.surface ?? look.surface.value,
    stones: tried.stones ?? look.stones.value,
  };

  const choose = (slot: Slot, id: ItemId) => {
    setTried({ ...tried, [slot]: lockOf(id) ? id : null });
    if (lockOf(id)) return;
    unsaved.value = { ...unsaved.value, [slot]: id };
    // One at a time, so that the last choice is also the last to be stored.
    saving.current = saving.current.then(async () => {
      try {
        amendMe({ equipped: (await api.equip({ [slot]: id })).equipped });
      } catch (error) {
        toast(explain(error), "problem");
        void refreshMe();
      }
      if (unsaved.value[slot] === id) unsaved.value = { ...unsaved.value, [slot]: undefined };
    });
  };

  const notes = SLOTS.flatMap((slot) => previewNote(shown[slot], lockOf(shown[slot])));
  return (
    <Page title={words.title} lead={words.lead}>
      <div class="picker">
        <figure data-surface={shown.surface} data-stones={shown.stones}>
          <Diagram
            cells={SAMPLE.board}
            last={MOVES.at(-1)}
            legal={legalMoves(SAMPLE)}
            mover={SAMPLE.toMove}
          />
          <figcaption aria-live="polite">
            <strong>{words.pairing(words.names[shown.surface], words.names[shown.stones])}</strong>{" "}
            <small data-preview={notes.length > 0 || undefined}>
              {notes.join(" ") || words.yours}
            </small>
          </figcaption>
        </figure>
        {SLOTS.map((slot) => (
          <fieldset key={slot}>
            <legend>{words.slots[slot]}</legend>
            {ITEMS[slot].map((id) => (
              <Option
                key={id}
                slot={slot}
                id={id}
                shown={shown}
                lock={lockOf(id)}
                onChoose={() => choose(slot, id)}
              />
            ))}
          </fieldset>
        ))}
      </div>
    </Page>
  );
}

function previewNote(id: ItemId, lock: Item | undefined): string[] {
  if (lock?.achievement) return [words.previewAchievement(words.names[id], lock.achievement)];
  return lock?.account_level ? [words.previewLevel(words.names[id], lock.account_level)] : [];
}

interface OptionProps {
  slot: Slot;
  id: ItemId;
  shown: Look;
  lock: Item | undefined;
  onChoose: () => void;
}

function Option({ slot, id, shown, lock, onChoose }: OptionProps) {
  const sample: Look = { ...shown, [slot]: id };
  const inUse = look[slot].value === id;
  return (
    <label class="option card">
      <input type="radio" name={slot} checked={shown[slot] === id} onChange={onChoose} />
      <span class="option-sample" data-surface={sample.surface} data-stones={sample.stones}>
        <Diagram cells={START.board} />
      </span>
      <strong>{words.names[id]}</strong>{" "}
      {lock ? (
        <small>
          <Icon name="lock" />
          <span class="visually-hidden">{words.locked} </span>
          {lock.achievement
            ? text.achievement[lock.achievement].name
            : words.atLevel(lock.account_level ?? 1)}
        </small>
      ) : (
        <small data-in-use={inUse || undefined}>
          {inUse && <Icon name="check" />}
          {inUse ? words.inUse : words.unlocked}
        </small>
      )}
    </label>
  );
}
