import { explain } from "../../api/http";
import { type Download, tournaments } from "../../api/tournaments";
import { isArena, type Tournament } from "../../model/tournament";
import { ReportButton } from "../../shared/conduct/ReportButton";
import { Invite } from "../../shared/invite/Invite";
import { PlayerName } from "../../shared/players/PlayerName";
import { OpeningNote } from "../../shared/terms/OpeningChoice";
import { timeName } from "../../shared/terms/wording";
import { titleOf } from "../../shared/tournaments/wording";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { toast } from "../../shared/ui/Messages";
import { Part } from "../../shared/ui/Page";
import { save } from "../../shared/ui/save";
import { text } from "../../text";
import { moment } from "../../text/moment";
import { tournamentText } from "../../text/tournaments";

const words = tournamentText.about;
const ENDINGS: Record<Download, string> = {
  csv: "-standings.csv",
  games_csv: "-games.csv",
  pgn: ".pgn",
};

export function InviteCard({ event, urgent = false }: { event: Tournament; urgent?: boolean }) {
  const { invite, inviteDetail, link, qr } = tournamentText.page;
  return (
    <div class="part card">
      <Invite
        heading={<h2>{invite}</h2>}
        words={{ inviteDetail, link, qr }}
        path={`/t/${event.id}`}
        urgent={urgent}
      />
    </div>
  );
}

export function About({ event }: { event: Tournament }) {
  const { director, terms, over_the_board } = event;
  const start = event.started_at ?? event.starts_at;
  const entry = [
    event.allow_guests ? words.anyone : words.accounts,
    event.allow_bots && words.withBots,
    event.min_level && text.settings.fromLevel(event.min_level),
    event.needs_approval && words.approved,
    words.upTo(event.player_limit),
  ];
  const download = (format: Download) =>
    tournaments.download(event.id, format).then(
      (file) => save(file, titleOf(event) + ENDINGS[format]),
      (error: unknown) => toast(explain(error), "problem"),
    );
  return (
    <Part title={words.title}>
      <dl class="event-facts">
        {director && (
          <>
            <dt>{words.director}</dt>
            <dd>
              <PlayerName player={director} />
            </dd>
          </>
        )}
        {start && (
          <>
            <dt>{words.start}</dt>
            <dd>{event.finished ? text.date(start) : moment(start)}</dd>
          </>
        )}
        {!over_the_board && (
          <>
            <dt>{text.terms.time}</dt>
            <dd>{terms.clock ? text.terms.spelt(terms.clock) : timeName(terms)}</dd>
          </>
        )}
        <dt>{words.entry}</dt>
        <dd>{entry.filter(Boolean).join(" · ")}</dd>
      </dl>
      <OpeningNote opening={event.opening} />
      <small>
        {event.official && words.bySite} {words.scoring[isArena(event) ? "arena" : "rounds"]}{" "}
        {!over_the_board && words.absence}
      </small>
      <a class="button" href={`/t/${event.id}/projector`}>
        <Icon name="screen" />
        {tournamentText.projector.title}
      </a>
      {(event.round > 0 || event.rounds.some((boards) => boards.length > 0)) && (
        <div class="button-row event-files" role="group" aria-label={words.download}>
          {(Object.keys(ENDINGS) as Download[]).map((format) => (
            <Button key={format} icon="download" onPress={() => download(format)}>
              {words.files[format]}
            </Button>
          ))}
        </div>
      )}
      {director && <ReportButton players={[director]} tournament={event.id} />}
    </Part>
  );
}
