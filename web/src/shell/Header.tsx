import "./header.css";

import { me } from "../api/session";
import { text } from "../text";
import { IconButton } from "../ui/Button";
import { soundOn } from "../ui/sound";
import icon from "./icon.svg";
import { isDark, switchTheme } from "./theme";

export function Header() {
  return (
    <header class="header">
      <a class="brand" href="/">
        <img src={icon} alt="" width="28" height="28" />
        {text.site.name}
      </a>
      {me.value && (
        <p class="header-player one-line">
          <span class="muted">{text.site.playingAs} </span>
          <bdi>{me.value.name}</bdi>
        </p>
      )}
      <IconButton
        icon={soundOn.value ? "sound" : "muted"}
        label={text.site.sound}
        pressed={soundOn.value}
        onPress={() => (soundOn.value = !soundOn.value)}
      />
      <IconButton
        icon={isDark.value ? "moon" : "sun"}
        label={text.site.darkTheme}
        pressed={isDark.value}
        onPress={switchTheme}
      />
    </header>
  );
}
