import { API } from "../../api/http";
import { Part } from "../../shared/ui/Page";
import { pageText } from "../../text/pages";

const words = pageText.bots;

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
            {`export OUTFLANK_BOT_TOKEN=TOKEN\noutflank bot --site ${location.origin} --engine "COMMAND"`}
          </pre>
        </li>
      </ol>
      <small>
        <a href={`${API}/openapi.json`}>{words.api}</a>
      </small>
    </Part>
  );
}
