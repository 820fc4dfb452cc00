import "../../shared/ui/page.css";
import "./tournaments.css";

import { useLocation } from "preact-iso";

import { me } from "../../api/session";
import { isArena, isOver } from "../../model/tournament";
import { formatLine, titleOf } from "../../shared/tournaments/wording";
import { Icon } from "../../shared/ui/Icon";
import { Loading } from "../../shared/ui/Notice";
import { Pager } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/title";
import { usePage } from "../../shared/ui/usePage";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";
import { About, InviteCard } from "./About";
import { Crosstable } from "./Crosstable";
import { Desk } from "./desk/Desk";
import { LiveBoards } from "./LiveBoards";
import { Log } from "./Log";
import { Now } from "./Now";
import { Pending } from "./Pending";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { Trouble } from "./Trouble";
import { isPaged, PAGE, partFor, type View, viewNamed, viewsOf } from "./views";
import { directs, useVisit, type Visit } from "./visit";

const words = tournamentText.page;

const VIEWS = {
  standings: Standings,
  rounds: Rounds,
  boards: LiveBoards,
  crosstable: Crosstable,
  log: Log,
  director: Desk,
};

export function TournamentPage({ id, view = "standings" }: { id: string; view?: string }) {
  return <Followed key={id} id={id} view={view} />;
}

function Followed({ id, view }: { id: string; view: string }) {
  const [page] = usePage();
  const looksBack = "round" in useLocation().query;
  const viewer = me.value?.id;
  const [visit, feed] = useVisit(id, (known) =>
    partFor(viewNamed(view, known && viewsOf(known, directs(viewer, known))), page, looksBack),
  );
  return visit ? <Event visit={visit} wanted={view} /> : <Pending feed={feed} />;
}

function Event({ visit, wanted }: { visit: Visit; wanted: string }) {
  const { event, isDirector } = visit;
  const [page, turnTo] = usePage();
  const views = viewsOf(event, isDirector);
  const view = viewNamed(wanted, views);
  const Shown = VIEWS[view];
  const label = (each: View) =>
    each === "rounds" && isArena(event) ? words.games : words.tabs[each];
  const pages = isPaged(view) ? Math.ceil(event.players / PAGE) : 1;
  // Before the start, inviting is the director's work, and their desk has the card.
  const deskInvites = view === "director" && event.state === "open" && !event.over_the_board;
  useTitle(view === "standings" ? titleOf(event) : `${label(view)} · ${titleOf(event)}`);

  return (
    <div class="page event">
      <Trouble feed={visit.feed} />
      <div class="page-head">
        <a class="event-up" href="/tournaments">
          <Icon name="previous" />
          {text.site.tournaments}
        </a>
        <h1>
          <bdi>{titleOf(event)}</bdi>
        </h1>
        <p class="muted">{formatLine(event)}</p>
      </div>
      <div class="event-columns">
        <div class="event-main">
          <Now visit={visit} atDesk={view === "director"} />
          <nav class="event-tabs" aria-label={words.views}>
            {views.map((each) => (
              <a
                key={each}
                href={each === "standings" ? `/t/${event.id}` : `/t/${event.id}/${each}`}
                aria-current={each === view ? "page" : undefined}
              >
                {label(each)}
              </a>
            ))}
          </nav>
          {view === "director" ? (
            <Desk visit={visit} />
          ) : (
            <section class="part card" aria-label={label(view)}>
              {visit.hasGaps ? <Loading label={text.site.loading} /> : <Shown visit={visit} />}
              {pages > 1 && (view === "rounds" || view === "boards") && (
                <small>
                  {words.places((page - 1) * PAGE + 1, Math.min(page * PAGE, event.players))}
                </small>
              )}
              {isPaged(view) && <Pager page={page} pages={pages} onTurn={turnTo} />}
            </section>
          )}
        </div>
        <div class="event-side">
          {!isOver(event) && !deskInvites && <InviteCard event={event} />}
          <About event={event} />
        </div>
      </div>
    </div>
  );
}
