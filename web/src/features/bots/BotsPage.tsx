import "./bots.css";

import { explain } from "../../api/http";
import { meeting } from "../../api/meeting";
import { useFresh } from "../../api/useFresh";
import { Empty, Page, Part, PendingPart } from "../../shared/ui/Page";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { BotRow } from "./BotRow";
import { RunYourOwn } from "./RunYourOwn";

const words = pageText.bots;
const REST_MS = 5000;

export function BotsPage() {
  const asked = useFresh(meeting.bots, REST_MS);
  const bots = asked.answer?.bots;
  return (
    <Page title={text.site.bots} lead={words.lead} narrow>
      <Part title={words.online}>
        {bots && Boolean(asked.error) && (
          <p class="form-problem" role="alert">
            {pageText.friends.stale(explain(asked.error))}
          </p>
        )}
        {!bots ? (
          <PendingPart asked={asked} />
        ) : bots.length === 0 ? (
          <Empty title={words.none} detail={words.noneDetail}>
            <a class="button" href="/">
              {words.playComputer}
            </a>
          </Empty>
        ) : (
          <ul class="people bots">
            {bots.map((bot) => (
              <BotRow key={bot.id} bot={bot} />
            ))}
          </ul>
        )}
      </Part>
      <RunYourOwn />
    </Page>
  );
}
