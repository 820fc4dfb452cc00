import "./achievements.css";

import type { Achievement, Item } from "../../model/types";
import { ItemChip } from "../equipment/ItemChip";
import { drawable } from "../equipment/items";
import { text } from "../../text";
import { Icon } from "../ui/Icon";

const ALL = Object.keys(text.achievement) as Achievement[];

export function Achievements({
  earned,
  unlocks = [],
}: {
  earned: Achievement[];
  unlocks?: Item[];
}) {
  const itemsFor = (achievement: Achievement) =>
    drawable(unlocks.filter((item) => item.achievement === achievement).map(({ id }) => id));
  return (
    <ul class="achievements">
      {ALL.map((id) => (
        <li key={id} data-earned={earned.includes(id) || undefined}>
          <span class="medal">
            <Icon name={id} />
          </span>
          <p>
            <strong>{text.achievement[id].name}</strong>{" "}
            <small>{text.achievement[id].detail}</small>
            {itemsFor(id).map((item) => (
              <ItemChip key={item.id} item={item} />
            ))}
          </p>
          <Icon name={earned.includes(id) ? "check" : "lock"} />
          <span class="visually-hidden">
            {earned.includes(id) ? text.profile.earned : text.profile.notEarned}
          </span>
        </li>
      ))}
    </ul>
  );
}
