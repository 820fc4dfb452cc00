import "./imports.css";

import { useLocation } from "preact-iso";

import { collections } from "../../api/collections";
import { me } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import type { Collection } from "../../model/types";
import { openEntry } from "../../shared/entry/entry";
import { pageOf } from "../../shared/imports/GameList";
import { ImportButton } from "../../shared/imports/Import";
import { linkTo, sheetOf } from "../../shared/study/sheet";
import { Button } from "../../shared/ui/Button";
import { Empty, Page, Pager, PendingPart } from "../../shared/ui/Page";
import { useScrollPlace } from "../../shared/ui/useScrollPlace";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Finder } from "./Finder";

const words = pageText.collections;
const PAGE = 20;

/** Asks again when the player, or with a sign-up their limit, is another. */
export function ImportsPage() {
  return <Imports key={`${me.value?.id} ${me.value?.guest}`} />;
}

function Imports() {
  const { route } = useLocation();
  const asked = useAnswer(collections.list);
  const kept = asked.answer;
  return (
    <Page title={words.title} lead={words.lead} narrow>
      <div class="imports-bar">
        <ImportButton
          kind="primary"
          onOpen={(game) => route(linkTo(sheetOf(game)))}
          onKept={asked.reload}
        />
        {kept && <small>{words.used(kept.used, kept.limit)}</small>}
      </div>
      {kept?.collections.length ? (
        <Finder
          id={null}
          all={kept.collections}
          otherwise={(page, onTurn) => <List all={kept.collections} {...{ page, onTurn }} />}
        />
      ) : (
        <div class="part card">
          {kept ? (
            <Empty title={words.none} detail={words.noneDetail} />
          ) : (
            <PendingPart asked={asked} />
          )}
        </div>
      )}
      {me.value?.guest && (
        <div class="imports-guest form-warning">
          <p>
            {words.asGuest} {words.signUpKeeps}
          </p>
          <Button onPress={() => openEntry("signUp")}>{text.entry.signUp}</Button>
        </div>
      )}
    </Page>
  );
}

function List(props: { all: Collection[]; page: number; onTurn: (page: number) => void }) {
  const { all, page, onTurn } = props;
  useScrollPlace(true);
  return (
    <>
      <h2>{words.list}</h2>
      <ul class="game-rows">
        {pageOf(all, page, PAGE).map((each) => (
          <li key={each.id}>
            <a href={`/imports/${each.id}`}>
              <strong>
                <bdi>{each.name}</bdi>
              </strong>{" "}
              <small>{words.facts(each)}</small>
            </a>
          </li>
        ))}
      </ul>
      <Pager page={page} pages={Math.ceil(all.length / PAGE)} onTurn={onTurn} />
    </>
  );
}
