import { useCallback } from "preact/hooks";

import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { PendingHelp } from "../../shared/study/Withheld";
import { pageText } from "../../text/pages";
import { MistakeDrill } from "./MistakeDrill";
import { OpeningDrill } from "./OpeningDrill";

export function DrillPage({ id }: { id: string }) {
  const asked = useAnswer(useCallback(() => asPlayer(() => learning.drill(id)), [id]));
  const drill = asked.answer;
  if (!drill) return <PendingHelp asked={asked} missing={pageText.drills.missing} />;
  return drill.mistake ? (
    <MistakeDrill key={drill.id} drill={drill} mistake={drill.mistake} />
  ) : (
    <OpeningDrill key={drill.id} drill={drill} />
  );
}
