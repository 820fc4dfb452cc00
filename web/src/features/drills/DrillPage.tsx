import { useCallback } from "preact/hooks";

import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { PendingPage } from "../../shared/ui/Page";
import { pageText } from "../../text/pages";
import { MistakeDrill } from "./MistakeDrill";
import { OpeningDrill } from "./OpeningDrill";

export function DrillPage({ id }: { id: string }) {
  const asked = useAnswer(useCallback(() => asPlayer(() => learning.drill(id)), [id]));
  const drill = asked.answer;
  if (!drill) return <PendingPage asked={asked} missing={pageText.drills.missing} />;
  return drill.mistake ? (
    <MistakeDrill key={drill.id} drill={drill} mistake={drill.mistake} />
  ) : (
    <OpeningDrill key={drill.id} drill={drill} />
  );
}
