import "../../shared/ui/page.css";
import "./home.css";

import { useState } from "preact/hooks";

import { useCode } from "../../api/useCode";
import { isBetweenPeople, runningGame } from "../../shared/players/people";
import { OperatorLinks } from "../../shared/operator/OperatorLinks";
import { Language } from "../../shared/ui/Language";
import { text } from "../../text";
import { Icon, type IconName } from "../../shared/ui/Icon";
import { useTitle } from "../../shared/ui/title";
import { useNewRoom } from "../../shared/setup/newRoom";
import { Correspondence, isOwed } from "./Correspondence";
import { QuickPairing } from "./QuickPairing";
import { Practice } from "./Practice";
import { PublicRooms, Shelf } from "./RoomLists";
import { Showcase } from "./Showcase";
import { Tournaments } from "./Tournaments";
import { MY_ROOMS, useListing } from "./useListing";

const loadDialogs = () => import("./dialogs");

export function HomePage() {
  const code = useCode(true, loadDialogs);
  const [dialog, setDialog] = useState<"computer" | "local" | null>(null);
  const { create, creating } = useNewRoom();
  const close = () => setDialog(null);
  const words = text.home;
  useTitle(null);

  const [listing, reload] = useListing(MY_ROOMS);
  const all = typeof listing === "string" ? [] : listing;
  const slow = all.filter((room) => runningGame(room)?.terms.days);
  const mine = all.filter((room) => !slow.includes(room));
  // A game against people is forfeited by staying away, so it comes before everything else.
  const awaited = mine.some((room) => isBetweenPeople(room) && runningGame(room));
  const myRooms = <Shelf title={words.mine} rooms={mine} onDiscarded={reload} />;

  return (
    <div class="page home">
      {awaited && myRooms}
      {slow.some(isOwed) && <Correspondence rooms={slow} />}
      <div class="hero">
        <div class="hero-words">
          <h1>
            {words.headline} <em>{words.headlineEnd}</em>
          </h1>
          <p class="muted">{words.lead}</p>
        </div>
        <Showcase />
        <div class="ways" role="group" aria-label={words.ways} aria-busy={creating}>
          <QuickPairing />
          <Way
            icon="people"
            title={words.friend}
            detail={words.friendDetail}
            onPress={() => create({ mode: "online" })}
          />
          <Way
            icon="chip"
            title={words.computer}
            detail={words.computerDetail}
            onPress={() => setDialog("computer")}
          />
          <Way
            icon="screen"
            title={words.local}
            detail={words.localDetail}
            onPress={() => setDialog("local")}
          />
          <a class="newcomer" href="/how-to-play">
            <Icon name="book" />
            <span>
              <span class="muted">{words.newcomer}</span> <strong>{text.site.guide}</strong>
            </span>
          </a>
        </div>
      </div>
      {!slow.some(isOwed) && <Correspondence rooms={slow} />}
      {!awaited && myRooms}
      <Tournaments />
      <Practice />
      <PublicRooms onOpenOne={() => create({ mode: "online", listed: true })} />
      <div class="small-print">
        <small>{words.trademark}</small>
        <OperatorLinks />
        <Language />
      </div>
      {dialog === "computer" && code && (
        <code.ComputerDialog title={words.computer} onClose={close} />
      )}
      {dialog === "local" && code && <code.LocalDialog onClose={close} />}
    </div>
  );
}

function Way(props: { icon: IconName; title: string; detail: string; onPress: () => void }) {
  return (
    <button type="button" class="way card" onClick={props.onPress}>
      <span class="way-icon">
        <Icon name={props.icon} />
      </span>
      <span class="way-words">
        <strong>{props.title}</strong> <span>{props.detail}</span>
      </span>
      <Icon name="arrow" />
    </button>
  );
}
