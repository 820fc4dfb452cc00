import "./rewards.css";

import { useEffect } from "preact/hooks";

import { api } from "../../api/calls";
import { me, refreshMe } from "../../api/session";
import type { Progression } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { ItemChip } from "../../shared/equipment/ItemChip";
import { drawable } from "../../shared/equipment/items";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Page, Part, PendingPage } from "../../shared/ui/Page";
import { Achievements } from "../../shared/progress/Achievements";
import { LevelTiles } from "../../shared/progress/Levels";

const words = pageText.rewards;
const RESULTS = ["win", "draw", "loss"] as const;

export function RewardsPage() {
  const asked = useAnswer(api.progression);
  useEffect(() => void refreshMe(), []);
  if (!asked.answer) return <PendingPage asked={asked} />;
  const player = me.value;
  return (
    <Page title={text.site.rewards} lead={words.lead}>
      {player && (
        <dl class="tiles">
          <LevelTiles player={player} />
        </dl>
      )}
      <div class="page-columns">
        <Part title={words.table}>
          <Earnings rows={asked.answer.earnings} />
          <small>{words.rules}</small>
        </Part>
        <Part
          title={text.profile.achievements}
          lead={words.achievementBonus(asked.answer.achievement_experience)}
        >
          <Achievements earned={player?.achievements ?? []} unlocks={asked.answer.equipment} />
        </Part>
      </div>
      <Part title={pageText.pools.fair} lead={pageText.pools.fairLead}>
        <ul class="farming">
          {pageText.pools.farming.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <small>{pageText.pools.farmingNote}</small>
      </Part>
      <Part title={words.levels} lead={words.levelsDetail}>
        <Ladder table={asked.answer} reached={player?.account.level ?? 0} />
      </Part>
    </Page>
  );
}

function Earnings({ rows }: { rows: Progression["earnings"] }) {
  return (
    <table class="table-of earnings">
      <thead>
        <tr>
          <th scope="col">{words.game}</th>
          {RESULTS.map((result) => (
            <th key={result} scope="col" class="figure">
              {words.columns[result]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.level ?? row.mode}>
            <th scope="row">{text.mode(row.mode, row.level)}</th>
            {RESULTS.map((result) => (
              <td key={result} class="figure">
                {row[result]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ladder({ table, reached }: { table: Progression; reached: number }) {
  const unlockedAt = (level: number) =>
    drawable(table.equipment.filter((item) => item.account_level === level).map(({ id }) => id));
  return (
    <ol class="ladder">
      {table.levels.map((from, i) => (
        <li key={from} aria-current={i + 1 === reached} data-reached={i < reached || undefined}>
          <strong>{words.level(i + 1)}</strong> <small>{words.from(from)}</small>{" "}
          {unlockedAt(i + 1).map((item) => (
            <ItemChip key={item.id} item={item} />
          ))}
        </li>
      ))}
    </ol>
  );
}
