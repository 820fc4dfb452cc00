import type { Listed } from "../../model/tournament";
import { EventCards } from "../../shared/tournaments/EventCards";
import { useId } from "../../shared/ui/id";
import { text } from "../../text";
import { mentionText } from "../../text/mentions";

export function TournamentStrip({ events }: { events: Listed[] }) {
  const id = useId();
  return (
    <section class="part card" aria-labelledby={id}>
      <div class="event-strip-head">
        <h2 id={id}>{text.site.tournaments}</h2>
        <a href="/tournaments">{mentionText.all}</a>
      </div>
      <EventCards events={events} />
    </section>
  );
}
