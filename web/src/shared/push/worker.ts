/** The service worker. It shows notifications and does nothing else: no request passes through it. */

import { notifications as en } from "../../text/en/notifications";
import { notifications as ja } from "../../text/ja/notifications";
import type { Language } from "../../text/language";

interface Call {
  occasion: string;
  /** Of the game or the challenge. */
  path: string;
  /** Null for a deleted player. */
  name: string | null;
  language: string;
}

// TypeScript's own types for a worker can't be used beside those for a page.
interface Events {
  install: object;
  push: { data: { json(): Call } };
  notificationclick: { notification: Notification };
}
interface Tab {
  url: string;
  focused: boolean;
  focus(): Promise<unknown>;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window"; includeUncontrolled: true }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const WORDS: Partial<Record<string, typeof en>> = { en, ja } satisfies Record<Language, unknown>;

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});

/** Always, since a browser ends the subscription of a site whose pushes show nothing. */
async function show({ occasion, path, name, language }: Call): Promise<void> {
  const words = WORDS[language] ?? en;
  const { title, body } = words.occasions[occasion] ?? words.other;
  const isInView = (await tabsAt(path)).some(({ focused }) => focused);
  const options = {
    body: body(name ?? words.someone),
    lang: language,
    icon: "/icon-192.png",
    // A game's latest takes the place of its last.
    tag: path,
    renotify: !isInView,
    silent: isInView,
  };
  await self.registration.showNotification(title, options);
}

async function open(path: string): Promise<void> {
  const [tab] = await tabsAt(path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

async function tabsAt(path: string): Promise<Tab[]> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => new URL(url).pathname === path);
}
