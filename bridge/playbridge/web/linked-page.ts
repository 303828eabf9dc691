/** Starts an engine, linked to its host by the bridge. */

import type { HostLink } from "@playkit/host-link";
import { Guest } from "./guest";

export function startLinked(boot: (host: HostLink) => void): void {
  const guest = new Guest();
  if (window.playkitWatchdog) window.playkitWatchdog.tellHost = (problem) => guest.failed(problem);

  // The host cannot see into a sandboxed frame, and only Chromium lets a test read its console.
  addEventListener("error", (event) => guest.logError("uncaught", event.message));
  addEventListener("unhandledrejection", (event) => guest.logError("uncaught", event.reason));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    // The engine applies refused inline styles another way.
    if (blockedURI === "inline" && effectiveDirective.startsWith("style")) return;
    guest.logError("refused", `Refused by ${effectiveDirective}: ${blockedURI}`);
  });
  const consoleError = console.error;
  console.error = (...values) => {
    consoleError(...values);
    guest.logError("console", values.join(" "));
  };

  boot(guest);
  Object.assign(window, { playkitStarted: true });
}
