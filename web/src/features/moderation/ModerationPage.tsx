import "./moderation.css";

import { useLocation } from "preact-iso";

import { moderation } from "../../api/moderation";
import { me } from "../../api/session";
import { PlayerSearch } from "../../shared/friends/PlayerSearch";
import { Choice } from "../../shared/ui/fields";
import { Loading, Notice } from "../../shared/ui/Notice";
import { Page } from "../../shared/ui/Page";
import { usePage } from "../../shared/ui/usePage";
import { text } from "../../text";
import { moderationText as words } from "../../text/moderation";
import { Dossier } from "./Dossier";
import { Log } from "./Log";
import { Reports } from "./Reports";
import { Subject } from "./Subject";

const VIEWS = { reports: AllReports, players: Players, log: WholeLog };
const NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
const STATES = ["open", "closed"] as const;

export function ModerationPage({ view, id }: { view?: string; id?: string }) {
  const { route } = useLocation();
  if (!me.value) return <Loading label={text.site.loading} />;
  if (!me.value.moderator) {
    return <Notice title={words.forModerators} detail={words.forModeratorsDetail} />;
  }
  if (id) return <Dossier key={id} id={id} />;
  const shown = NAMES.find((name) => name === view) ?? "reports";
  const Shown = VIEWS[shown];
  return (
    <Page title={text.site.moderation} lead={words.lead} narrow>
      <div class="docket-switch">
        <Choice
          legend={words.view}
          options={NAMES.map((value) => ({ value, label: words.views[value] }))}
          value={shown}
          onChange={(next) => route(`/moderation/${next}`)}
        />
      </div>
      <section class="part card" aria-label={words.views[shown]}>
        <Shown />
      </section>
    </Page>
  );
}

function AllReports() {
  const { search, query, choose, turnTo } = useSearch();
  const state = query.state === "closed" ? "closed" : "open";
  return (
    <>
      <div class="docket-tools docket-switch">
        <Choice
          legend={words.reports.state}
          options={STATES.map((value) => ({ value, label: words.reports.states[value] }))}
          value={state}
          onChange={(next) => choose({ state: next })}
        />
        <SearchBox typed={search.text} onSearch={(typed) => choose({ text: typed })} />
      </div>
      <Reports {...search} state={state} onTurn={turnTo} />
    </>
  );
}

function WholeLog() {
  const { search, choose, turnTo } = useSearch();
  return (
    <>
      <SearchBox typed={search.text} onSearch={(typed) => choose({ text: typed })} />
      <Log {...search} onTurn={turnTo} />
    </>
  );
}

const find = (typed: string) => moderation.find(/\/p\/([a-z2-7]{16})/.exec(typed)?.[1] ?? typed);

function Players() {
  return (
    <PlayerSearch
      label={words.findHint}
      find={find}
      row={(player) => (
        <li key={player.id}>
          <p>
            <Subject player={player} />
          </p>
        </li>
      )}
    />
  );
}

/** It lives in the address, so that Back from a player's record returns to it. */
function useSearch() {
  const { path, query, route } = useLocation();
  const [page, turnTo] = usePage();
  const choose = (changes: Record<string, string>) =>
    route(`${path}?${new URLSearchParams({ ...query, ...changes, page: "1" })}`, true);
  return { search: { text: (query.text ?? "").slice(0, 100), page }, query, choose, turnTo };
}

function SearchBox({ typed, onSearch }: { typed: string; onSearch: (typed: string) => void }) {
  return (
    <form
      class="docket-search"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(event.currentTarget.querySelector("input")?.value ?? "");
      }}
    >
      <input
        class="input"
        type="search"
        dir="auto"
        maxLength={100}
        defaultValue={typed}
        aria-label={words.searchHint}
        placeholder={words.searchHint}
      />
      <button class="button">{words.search}</button>
    </form>
  );
}
