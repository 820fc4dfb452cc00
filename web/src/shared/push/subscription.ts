/** Notifications are on when the browser and the session hold the same subscription. */

import { meeting } from "../../api/meeting";
import type { Schemas } from "../../model/types";
import { language } from "../../text/language";
import script from "./worker?worker&url";

/** The browser couldn't reach its push service, or has none. */
export class NoPushService extends Error {}

export type PushState = "on" | "off" | "denied" | "unsupported";

/** It also mends one that the browser has dropped, or that has another language or an old key. */
export async function currentState(): Promise<PushState> {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return "unsupported";
  }
  if (Notification.permission !== "granted") return refusalOf(Notification.permission);
  const { key, subscription: stored } = await meeting.push();
  if (!stored) return "off";
  const held = await (await pushManager()).getSubscription();
  if (held?.endpoint !== stored.endpoint || keyOf(held) !== key) await subscribe(key);
  else if (stored.language !== language) await store(held);
  return "on";
}

/** Call it at once on a click: a browser asks for permission only then. */
export async function turnOn(): Promise<PushState> {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return refusalOf(permission);
  await subscribe((await meeting.push()).key);
  return "on";
}

export async function turnOff(): Promise<PushState> {
  await meeting.unsubscribe();
  // Nothing more is sent, whether or not the browser lets go.
  void pushManager()
    .then(release)
    .catch(() => null);
  return "off";
}

function refusalOf(permission: NotificationPermission): PushState {
  return permission === "denied" ? "denied" : "off";
}

/** Always a new one, so that whoever used this browser before gets no more notifications in it. */
async function subscribe(applicationServerKey: string): Promise<void> {
  let made: PushSubscription;
  try {
    const manager = await pushManager();
    await release(manager);
    made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch (cause) {
    throw new NoPushService(undefined, { cause });
  }
  await store(made);
}

async function release(manager: PushManager): Promise<void> {
  await (await manager.getSubscription())?.unsubscribe();
}

async function store(subscription: PushSubscription): Promise<void> {
  const keys = subscription.toJSON().keys as Schemas["PushKeys"];
  await meeting.subscribe({ endpoint: subscription.endpoint, keys, language });
}

async function pushManager(): Promise<PushManager> {
  const type = import.meta.env.DEV ? "module" : "classic";
  const registration = await navigator.serviceWorker.register(script, { type });
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== "redundant") {
    await new Promise((resolve) =>
      starting.addEventListener("statechange", resolve, { once: true }),
    );
  }
  return registration.pushManager;
}

/** In base64url. */
function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
