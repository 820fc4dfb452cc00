import { EntryButtons, signOut } from "../account/entry";
import type { Me } from "../api/types";
import { nameOf } from "../room/people";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";

export const PLACES: { href: string; icon: IconName; title: string }[] = [
  { href: "/puzzles", icon: "target", title: text.puzzles.title },
  { href: "/analysis", icon: "branch", title: text.analysis.title },
  { href: "/leaderboards", icon: "podium", title: text.leaderboard.title },
  { href: "/rewards", icon: "star", title: text.rewards.title },
  { href: "/equipment", icon: "board", title: text.equipment.title },
];

export function Menu({ player, onClose }: { player: Me; onClose: () => void }) {
  const places: typeof PLACES = [
    { href: `/p/${player.id}`, icon: "person", title: text.profile.title },
    ...PLACES,
    { href: "/account", icon: "lock", title: text.account.title },
  ];
  const facts = [
    player.guest && text.player.guest,
    text.earned.accountLevel(player.account.level),
  ].filter(Boolean);
  return (
    <Dialog title={nameOf(player)} onClose={onClose}>
      <p class="menu-facts muted">{facts.join(" · ")}</p>
      <ul class="menu">
        {places.map(({ href, icon, title }) => (
          <li key={href}>
            <a href={href} onClick={onClose}>
              <Icon name={icon} />
              {title}
            </a>
          </li>
        ))}
      </ul>
      <div class="button-row">
        {player.guest ? (
          <EntryButtons onChosen={onClose} />
        ) : (
          <Button icon="leave" onPress={() => signOut(false).then(onClose)}>
            {text.entry.signOut}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
