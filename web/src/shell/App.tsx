import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { lazy, LocationProvider, Route, Router, useLocation } from "preact-iso";

import { SessionNotice } from "../features/account/SessionNotice";
import { refreshChallenges } from "../api/challenges";
import { inLiveGame, onNews } from "../api/notices";
import { refreshMe } from "../api/session";
import { HomePage } from "../features/home/HomePage";
import { text } from "../text";
import { Button } from "../shared/ui/Button";
import { Messages } from "../shared/ui/Messages";
import { Notice } from "../shared/ui/Notice";
import { Calls } from "./Calls";
import { Conduct } from "./Conduct";
import { Header } from "./Header";

const firstPath = location.pathname;

const RoomPage = onDemand(async () => (await import("../features/room/RoomPage")).RoomPage);
const SeekPage = onDemand(async () => (await import("../features/seek/SeekPage")).SeekPage);
const ReplayPage = onDemand(async () => (await import("../features/review/ReplayPage")).ReplayPage);
const GuidePage = onDemand(async () => (await import("../features/guide/GuidePage")).GuidePage);
const LineReviewPage = onDemand(
  async () => (await import("../features/review/LineReviewPage")).LineReviewPage,
);
const AnalysisPage = onDemand(
  async () => (await import("../features/analysis/AnalysisPage")).AnalysisPage,
);
const ImportsPage = onDemand(
  async () => (await import("../features/imports/ImportsPage")).ImportsPage,
);
const CollectionPage = onDemand(
  async () => (await import("../features/imports/CollectionPage")).CollectionPage,
);
const PuzzlesPage = onDemand(
  async () => (await import("../features/puzzles/PuzzlesPage")).PuzzlesPage,
);
const PuzzlePage = onDemand(
  async () => (await import("../features/puzzles/PuzzlePage")).PuzzlePage,
);
const DrillsPage = onDemand(async () => (await import("../features/drills/DrillsPage")).DrillsPage);
const DrillPage = onDemand(async () => (await import("../features/drills/DrillPage")).DrillPage);
const InsightsPage = onDemand(
  async () => (await import("../features/insights/InsightsPage")).InsightsPage,
);
const ProfilePage = onDemand(
  async () => (await import("../features/profile/ProfilePage")).ProfilePage,
);
const LeaderboardPage = onDemand(
  async () => (await import("../features/leaderboard/LeaderboardPage")).LeaderboardPage,
);
const RewardsPage = onDemand(
  async () => (await import("../features/rewards/RewardsPage")).RewardsPage,
);
const EquipmentPage = onDemand(
  async () => (await import("../features/equipment/EquipmentPage")).EquipmentPage,
);
const AccountPage = onDemand(
  async () => (await import("../features/account/AccountPage")).AccountPage,
);
const ChallengePage = onDemand(
  async () => (await import("../features/challenges/ChallengePage")).ChallengePage,
);
const BotsPage = onDemand(async () => (await import("../features/bots/BotsPage")).BotsPage);
const TournamentsPage = onDemand(
  async () => (await import("../features/tournaments/TournamentsPage")).TournamentsPage,
);
const TournamentPage = onDemand(
  async () => (await import("../features/tournaments/TournamentPage")).TournamentPage,
);
const ProjectorPage = onDemand(
  async () => (await import("../features/tournaments/projector/ProjectorPage")).ProjectorPage,
);
const FriendsPage = onDemand(
  async () => (await import("../features/friends/FriendsPage")).FriendsPage,
);
const ModerationPage = onDemand(
  async () => (await import("../features/moderation/ModerationPage")).ModerationPage,
);
const OperatorPage = onDemand(
  async () => (await import("../features/operator/OperatorPage")).OperatorPage,
);

export function App() {
  const main = useRef<HTMLElement>(null);
  const arrive = () => {
    // A switch that changes the address keeps the focus.
    if (!document.activeElement?.matches(":checked")) main.current?.focus({ preventScroll: true });
    void refreshMe(); // a notice may have been lost
  };
  return (
    <LocationProvider scope={/^\/(?!api\/|assets\/)/}>
      <Header />
      <main ref={main} tabIndex={-1}>
        <CatchErrors>
          <Router onRouteChange={arrive}>
            <Route path="/" component={HomePage} />
            <Route path="/r/:id" component={RoomPage} />
            <Route path="/seek" component={SeekPage} />
            <Route path="/ranked" component={ToSeekPage} />
            <Route path="/g/:id" component={ReplayPage} />
            <Route path="/how-to-play" component={GuidePage} />
            <Route path="/analysis" component={AnalysisPage} />
            <Route path="/imports" component={ImportsPage} />
            <Route path="/imports/:id" component={CollectionPage} />
            <Route path="/review" component={LineReviewPage} />
            <Route path="/puzzles" component={PuzzlesPage} />
            <Route path="/puzzles/:id" component={PuzzlePage} />
            <Route path="/explorer" component={AnalysisPage} />
            <Route path="/drills" component={DrillsPage} />
            <Route path="/drills/:id" component={DrillPage} />
            <Route path="/insights" component={InsightsPage} />
            <Route path="/p/:id" component={ProfilePage} />
            <Route path="/c/:id" component={ChallengePage} />
            <Route path="/tournaments" component={TournamentsPage} />
            <Route path="/t/:id/projector" component={ProjectorPage} />
            <Route path="/t/:id/:view?" component={TournamentPage} />
            <Route path="/friends" component={FriendsPage} />
            <Route path="/bots" component={BotsPage} />
            <Route path="/leaderboards" component={LeaderboardPage} />
            <Route path="/rewards" component={RewardsPage} />
            <Route path="/equipment" component={EquipmentPage} />
            <Route path="/account" component={AccountPage} />
            <Route path="/moderation/:view?/:id?" component={ModerationPage} />
            <Route path="/terms" component={OperatorPage} name="terms" />
            <Route path="/privacy" component={OperatorPage} name="privacy" />
            <Route path="/contact" component={OperatorPage} name="contact" />
            <Route default component={NotFound} />
          </Router>
        </CatchErrors>
      </main>
      <SessionNotice />
      <Conduct />
      <Messages />
      <FollowNews />
      <Calls />
    </LocationProvider>
  );
}

function FollowNews() {
  const isQuiet = inLiveGame.value;
  useEffect(() => (isQuiet ? undefined : onNews("profile", () => void refreshMe())), [isQuiet]);
  useEffect(() => {
    if (isQuiet) return;
    return onNews("challenges", () => void refreshChallenges());
  }, [isQuiet]);
  return null;
}

/** A page whose code is fetched when it is first shown. */
function onDemand<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() =>
    load().catch((): ComponentType<Props> => {
      // A tab that outlived a deploy asks for files that are gone. A reload finds the new ones,
      // and cannot loop, since the page is then the first.
      if (location.pathname === firstPath || !navigator.onLine) return Broken;
      location.reload();
      return () => null;
    }),
  );
}

function CatchErrors({ children }: { children: ComponentChildren }) {
  // Preact calls it as a method, which the browser refuses.
  const error: unknown = useErrorBoundary((caught) => reportError(caught))[0];
  return error ? <Broken /> : <>{children}</>;
}

function ToSeekPage() {
  const { route } = useLocation();
  useEffect(() => route("/seek", true), [route]);
  return null;
}

function NotFound() {
  return <Notice title={text.site.notFound} detail={text.site.notFoundDetail} />;
}

function Broken() {
  const reload = (
    <Button kind="primary" onPress={() => location.reload()}>
      {text.site.reload}
    </Button>
  );
  return <Notice title={text.site.broken} detail={text.site.brokenDetail} action={reload} />;
}
