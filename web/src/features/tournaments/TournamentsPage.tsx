import "./tournaments.css";

import { useCallback, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { me } from "../../api/session";
import { tournaments } from "../../api/tournaments";
import { useAnswer } from "../../api/useAnswer";
import { useFresh } from "../../api/useFresh";
import type { Listed } from "../../model/tournament";
import { EventCards } from "../../shared/tournaments/EventCards";
import { Button } from "../../shared/ui/Button";
import { Choice } from "../../shared/ui/fields";
import { Empty, Page, Part, PendingPart } from "../../shared/ui/Page";
import { usePage } from "../../shared/ui/usePage";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";
import { NewTournament } from "./NewTournament";

const words = tournamentText.list;
const POLL_MS = 10_000;

export function TournamentsPage() {
  const [isMaking, setMaking] = useState(false);
  const viewer = me.value?.id;
  const listed = useFresh(tournaments.listed, POLL_MS);
  const own = useFresh(
    useCallback(async () => (viewer ? (await tournaments.mine()).tournaments : []), [viewer]),
    POLL_MS,
  ).answer;
  const others = listed.answer?.tournaments.filter((it) => !own?.some(({ id }) => id === it.id));
  return (
    <Page title={text.site.tournaments} lead={words.lead}>
      <div>
        <Button kind="primary" icon="plus" onPress={() => setMaking(true)}>
          {tournamentText.form.title}
        </Button>
      </div>
      <Shelf title={words.yours} events={own} />
      <Shelf title={words.running} events={others?.filter(({ state }) => state !== "open")} />
      <Shelf title={words.upcoming} events={others?.filter(({ state }) => state === "open")} />
      {!others && <PendingPart asked={listed} />}
      {others?.length === 0 && own?.length === 0 && (
        <div class="card">
          <Empty title={words.none} detail={words.noneDetail} />
        </div>
      )}
      {others && <Finished />}
      {isMaking && <NewTournament onClose={() => setMaking(false)} />}
    </Page>
  );
}

function Shelf({ title, events }: { title: string; events: Listed[] | null | undefined }) {
  if (!events?.length) return null;
  return (
    <Part title={title}>
      <EventCards events={events} />
    </Part>
  );
}

function Finished() {
  const [page, turnTo] = usePage();
  const { path, query, route } = useLocation();
  const whose = "mine" in query ? "mine" : "listed";
  const asked = useAnswer(
    useCallback(() => tournaments[whose]({ finished: true, page }), [whose, page]),
  );
  const { answer } = asked;
  return (
    <Part title={words.finished}>
      <div class="event-whose">
        <Choice<typeof whose>
          legend={words.whose}
          options={[
            { value: "listed", label: words.everyones },
            { value: "mine", label: words.own },
          ]}
          value={whose}
          onChange={(chosen) => route(chosen === "mine" ? `${path}?mine` : path, true)}
        />
      </div>
      {answer ? <EventCards events={answer.tournaments} /> : <PendingPart asked={asked} />}
      {answer?.tournaments.length === 0 && <p class="muted">{words.noneFinished}</p>}
      {answer && (page > 1 || answer.has_more) && (
        <div class="pager">
          <Button unavailable={page === 1} onPress={() => turnTo(page - 1)}>
            {text.site.previous}
          </Button>
          <Button unavailable={!answer.has_more} onPress={() => turnTo(page + 1)}>
            {text.site.next}
          </Button>
        </div>
      )}
    </Part>
  );
}
