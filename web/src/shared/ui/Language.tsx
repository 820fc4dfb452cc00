import "./language.css";

import { text } from "../../text";
import { type Language as Code, LANGUAGES, switchLanguage } from "../../text/language";
import { Icon } from "./Icon";

export function Language() {
  return (
    <span class="language">
      <Icon name="globe" />
      <select
        aria-label={text.site.language}
        value={text.language}
        onChange={(event) => switchLanguage(event.currentTarget.value as Code)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
