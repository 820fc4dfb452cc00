import "./levels.css";

import type { ComponentChildren } from "preact";

import type { Me, Standing } from "../../model/types";
import { text } from "../../text";

export function Tile(props: { label: string; value: string; children: ComponentChildren }) {
  return (
    <div class="tile card">
      <dt>{props.label}</dt>
      <dd>
        <strong>{props.value}</strong> {props.children}
      </dd>
    </div>
  );
}

/** A player's two levels, each with the way to the next. */
export function LevelTiles({ player }: { player: Pick<Me, "account" | "reversi"> }) {
  return (
    <>
      <LevelTile label={text.profile.reversiLevel} standing={player.reversi} />
      <LevelTile label={text.profile.accountLevel} standing={player.account} />
    </>
  );
}

function LevelTile({ label, standing }: { label: string; standing: Standing }) {
  const { level, experience, level_from, next_level_at } = standing;
  const share = (experience - level_from) / (next_level_at - level_from);
  return (
    <Tile label={label} value={text.number(level)}>
      <span class="meter" style={{ "--share": `${100 * share}%` }} />
      <small>{text.profile.toNext(next_level_at - experience, level + 1)}</small>
    </Tile>
  );
}
