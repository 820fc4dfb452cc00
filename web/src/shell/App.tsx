import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { lazy, LocationProvider, Route, Router } from "preact-iso";

import { identify } from "../api/session";
import { HomePage } from "../home/HomePage";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Messages } from "../ui/Messages";
import { Notice } from "../ui/Notice";
import { Header } from "./Header";

const firstPath = location.pathname;

const RoomPage = onDemand(async () => {
  // Asked while the page's code loads. The room's socket asks again if this fails.
  identify().catch(() => null);
  return (await import("../room/RoomPage")).RoomPage;
});

export function App() {
  const main = useRef<HTMLElement>(null);
  return (
    <LocationProvider scope={/^\/(?!api\/|assets\/)/}>
      <Header />
      <main ref={main} tabIndex={-1}>
        <CatchErrors>
          <Router onRouteChange={() => main.current?.focus({ preventScroll: true })}>
            <Route path="/" component={HomePage} />
            <Route path="/r/:id" component={RoomPage} />
            <Route default component={NotFound} />
          </Router>
        </CatchErrors>
      </main>
      <Messages />
    </LocationProvider>
  );
}

/** A page whose code is fetched when it is first shown. */
function onDemand<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() =>
    load().catch((): ComponentType<Props> => {
      // A tab that outlived a deploy asks for files that are gone. A reload finds the new ones,
      // and cannot loop, since the page is then the first.
      if (location.pathname === firstPath) return Broken;
      location.reload();
      return () => null;
    }),
  );
}

function CatchErrors({ children }: { children: ComponentChildren }) {
  const error: unknown = useErrorBoundary(reportError)[0];
  return error ? <Broken /> : <>{children}</>;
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
