import "./menu.css";

import { EntryButtons, signOut } from "../shared/entry/entry";
import { goOnAs } from "../features/account/SessionNotice";
import type { Me } from "../model/types";
import { OperatorLinks } from "../shared/operator/OperatorLinks";
import { nameOf } from "../shared/players/people";
import { text } from "../text";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { Icon, type IconName } from "../shared/ui/Icon";
import { Language } from "../shared/ui/Language";

interface Place {
  href: string;
  icon: IconName;
  title: string;
}

/** The pages for everyone. The header shows as many as fit, from the first. */
export const PLACES: Place[] = [
  { href: "/how-to-play", icon: "book", title: text.site.guide },
  { href: "/tournaments", icon: "trophy", title: text.site.tournaments },
  { href: "/puzzles", icon: "target", title: text.puzzles.title },
  { href: "/analysis", icon: "branch", title: text.analysis.title },
  { href: "/leaderboards", icon: "podium", title: text.site.leaderboards },
  { href: "/explorer", icon: "search", title: text.explorer.title },
  { href: "/bots", icon: "chip", title: text.site.bots },
];

const MODERATION: Place = { href: "/moderation", icon: "alert", title: text.site.moderation };

function ownPlaces(player: Me): Place[] {
  return [
    { href: `/p/${player.id}`, icon: "person", title: text.profile.title },
    { href: "/friends", icon: "people", title: text.site.friends },
    { href: "/drills", icon: "repeat", title: text.drills.title },
    { href: "/insights", icon: "graph", title: text.insights.title },
    { href: "/imports", icon: "upload", title: text.collections.title },
    { href: "/rewards", icon: "star", title: text.site.rewards },
    { href: "/equipment", icon: "board", title: text.equipment.title },
    { href: "/account", icon: "lock", title: text.site.account },
    ...(player.moderator ? [MODERATION] : []),
  ];
}

/** `player` is null until the server has said who is playing. */
export function Menu({ player, onClose }: { player: Me | null; onClose: () => void }) {
  const list = (all: Place[]) => (
    <ul>
      {all.map(({ href, icon, title }) => (
        <li key={href}>
          <a href={href} onClick={onClose}>
            <Icon name={icon} />
            {title}
          </a>
        </li>
      ))}
    </ul>
  );
  return (
    <Dialog title={player ? nameOf(player) : text.site.menu} onClose={onClose}>
      <div class="menu-facts">
        {player && (
          <p class="muted">
            {player.guest && <span class="tag">{text.player.guest}</span>}{" "}
            {text.earned.accountLevel(player.account.level)}
          </p>
        )}
        <Language />
      </div>
      <div class="menu" tabIndex={-1} autofocus>
        {list(PLACES)}
        {player && list(ownPlaces(player))}
      </div>
      {player?.earlier.map((earlier) => (
        <Button key={earlier.id} icon="person" onPress={() => goOnAs(earlier).then(onClose)}>
          {text.session.goOnAs(nameOf(earlier))}
        </Button>
      ))}
      <div class="button-row">
        {player?.guest && <EntryButtons onChosen={onClose} />}
        {player && !player.guest && (
          <Button icon="leave" onPress={() => signOut(false).then(onClose)}>
            {text.entry.signOut}
          </Button>
        )}
      </div>
      <OperatorLinks onOpen={onClose} />
    </Dialog>
  );
}
