import "./header.css";

import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { EntryButtons } from "../shared/entry/entry";
import { ended, me } from "../api/session";
import { text } from "../text";
import { IconButton } from "../shared/ui/Button";
import { Icon } from "../shared/ui/Icon";
import { PlayerName } from "../shared/players/PlayerName";
import { GamePill } from "../shared/pairing/GamePill";
import { SearchPill } from "../shared/pairing/SearchPill";
import { soundOn } from "../shared/ui/sound";
import { Challenges } from "./Challenges";
import icon from "./icon.svg";
import { Menu, PLACES } from "./Menu";
import { isDark, switchTheme } from "./theme";

export function Header() {
  const [menuOpen, setMenuOpen] = useState(false);
  const { path } = useLocation();
  // A game that begins takes the player to another page, which the menu must not cover.
  useEffect(() => setMenuOpen(false), [path]);
  const player = ended.value ? null : me.value;
  return (
    <header class="header">
      <a class="brand" href="/">
        <img src={icon} alt="" width="28" height="28" />
        <span>{text.site.name}</span>
      </a>
      <nav class="places">
        {PLACES.map(({ href, title }) => (
          <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <SearchPill />
      <GamePill />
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
      {player && <Challenges viewer={player.id} />}
      {player?.guest && (
        <div class="header-entry">
          <EntryButtons />
        </div>
      )}
      <button
        type="button"
        class="header-player"
        aria-haspopup="dialog"
        onClick={() => setMenuOpen(true)}
      >
        <span class="visually-hidden">{text.site.menu} </span>
        {player && (
          <span class="header-name">
            <span class="visually-hidden">{text.site.playingAs} </span>
            <PlayerName player={player} linked={false} />
          </span>
        )}
        <Icon name="menu" />
      </button>
      {menuOpen && <Menu player={player} onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
