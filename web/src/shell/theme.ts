import { computed, effect, signal } from "@preact/signals";

import { preference } from "../model/preference";

const deviceQuery = matchMedia("(prefers-color-scheme: dark)");
const deviceIsDark = signal(deviceQuery.matches);
const chosen = preference("theme", ["device", "light", "dark"]);

export const isDark = computed(() =>
  chosen.value === "device" ? deviceIsDark.value : chosen.value === "dark",
);

/** Switching back to the device's theme follows the device again. */
export function switchTheme(): void {
  const other = isDark.value ? "light" : "dark";
  chosen.value = isDark.value === deviceIsDark.value ? other : "device";
}

export function applyTheme(): void {
  deviceQuery.addEventListener("change", ({ matches }) => (deviceIsDark.value = matches));
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = isDark.value ? "dark" : "light";
    const page = getComputedStyle(root).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  });
}
