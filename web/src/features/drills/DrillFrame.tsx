import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";

import { explain } from "../../api/http";
import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import type { Position } from "../../model/reversi";
import type { Drill } from "../../model/types";
import { Study } from "../../shared/study/Study";
import { toPageEntry } from "../../shared/ui/back";
import { Button } from "../../shared/ui/Button";
import { ConfirmButton } from "../../shared/ui/Confirm";
import { Icon } from "../../shared/ui/Icon";
import { toast } from "../../shared/ui/Messages";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import type { Recorded } from "./useRecord";
import { titleOf, whenDue } from "./wording";

const words = pageText.drills;
const complain = (error: unknown) => toast(explain(error), "problem");

interface Props {
  drill: Drill;
  position: Position;
  /** How many moves are on the board. */
  made: number;
  board: ComponentChildren;
  recorded: Recorded;
  children: ComponentChildren;
}

/** What is the same around any drill. */
export function DrillFrame({ drill, position, made, board, recorded, children }: Props) {
  // Back must not lead to a drill that is gone.
  const goOn = useNextDrill(drill, true);
  const drop = () => asPlayer(() => learning.dropDrill(drill.id)).then(goOn, complain);
  return (
    <Study
      title={titleOf(drill)}
      position={position}
      who={(colour) => ({ name: colour === drill.colour ? text.game.you : undefined })}
      dial={{ label: text.game.moveNumber, value: made }}
      board={board}
    >
      <div class="status">
        <Stone colour={drill.colour} />
        <h2>{titleOf(drill)}</h2>
        <p class="muted">
          {words.about(drill)} · {whenDue(recorded.kept ?? drill)}
        </p>
      </div>
      {children}
      {Boolean(recorded.error) && (
        <div class="prompt" role="alert">
          <p>
            {words.notKept} {explain(recorded.error)}
          </p>
          <Button onPress={recorded.sendAgain}>{text.site.retry}</Button>
        </div>
      )}
      <div class="moves-slot" />
      <div class="button-row tools">
        <a class="button" href="/drills">
          <Icon name="repeat" />
          {words.all}
        </a>
        {drill.game && (
          <a class="button" href={`/g/${drill.game}?at=${drill.moves.length + 1}`}>
            <Icon name="graph" />
            {pageText.puzzles.source}
          </a>
        )}
        <ConfirmButton icon="bin" question={words.dropping} onPress={drop}>
          {words.drop}
        </ConfirmButton>
      </div>
    </Study>
  );
}

export function NextButton({ drill }: { drill: Drill }) {
  return (
    <Button kind="primary" icon="arrow" onPress={useNextDrill(drill)}>
      {words.next}
    </Button>
  );
}

/** Goes to another that is due, or else to the list. */
function useNextDrill({ id }: Drill, inItsPlace = false): () => Promise<void> {
  const { route } = useLocation();
  return () =>
    asPlayer(() => learning.drills(1)).then(async ({ drills, due }) => {
      const next = drills.slice(0, due).find((each) => each.id !== id);
      if (inItsPlace) await toPageEntry();
      route(next ? `/drills/${next.id}` : "/drills", inItsPlace);
    }, complain);
}
