import { API } from "../../api/http";
import { Part } from "../../shared/ui/Page";
import { pageText } from "../../text/pages";

const words = pageText.bots;
/** In lines that are short enough for a phone. */
const COMMAND = [
  "OUTFLANK_BOT_TOKEN=TOKEN",
  "outflank bot",
  `  --site ${location.origin}`,
  '  --engine "COMMAND"',
];

export function RunYourOwn() {
  return (
    <Part title={words.yourOwn} lead={words.yourOwnLead}>
      <ol class="bot-steps">
        <li>{words.signUp}</li>
        <li>
          <a href="/account">{words.makeToken}</a>
        </li>
        <li>
          {words.run}
          <pre lang="en" translate={false}>
            {COMMAND.join(" \\\n")}
          </pre>
        </li>
      </ol>
      <small>
        <a href={`${API}/openapi.json`}>{words.api}</a>
      </small>
    </Part>
  );
}
