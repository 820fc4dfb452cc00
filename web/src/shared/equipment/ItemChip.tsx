import { Stone } from "../ui/Stone";
import { type Drawable, fullName } from "./items";

/** An item's name beside a sample of it, leading to the picker. */
export function ItemChip({ item }: { item: Drawable }) {
  return (
    <a class="chip" href="/equipment">
      {item.slot === "surface" ? (
        <span class="swatch" data-surface={item.id} />
      ) : (
        <span class="swatch-stones" data-stones={item.id}>
          <Stone colour="black" />
          <Stone colour="white" />
        </span>
      )}
      {fullName(item)}
    </a>
  );
}
