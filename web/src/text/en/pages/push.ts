export const push = {
  title: "Notifications",
  label: "Notify me on this device",
  detail: "For correspondence: your turn, time running out, a game’s end and a challenge.",
  denied:
    "This browser blocks notifications from Outflank. Allow them in its settings for this site, then try again.",
  unsupported:
    "This browser can’t show notifications from a site. On an iPhone or iPad, add Outflank to the Home Screen and open it from there.",
  insecure: "Browsers allow notifications only from a site whose address begins with https.",
  noService:
    "Notifications are not on: the browser couldn’t reach its push service. A private window has none.",
};
