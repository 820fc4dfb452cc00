import { text } from "../text";
import { type Language as Code, LANGUAGES, switchLanguage } from "../text/language";

export function Language() {
  return (
    <select
      class="language"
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
  );
}
