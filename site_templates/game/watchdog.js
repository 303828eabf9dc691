/* Says why a game has not started. It comes before the styles and the engine, so that it runs
   when they never arrive, and it is ES2015, so that it runs in a browser too old for them. */
(() => {
  const SECONDS_OF_SILENCE = 10;
  const SLOWEST_BYTES_PER_SECOND = 2000;
  const root = document.documentElement;
  const element = (id) => document.getElementById(`playkit-${id}`);
  const box = element("error");
  const retry = document.createElement("button");
  const texts = JSON.parse(box.dataset.texts);
  let received = 0;
  let silence = 0;

  const show = (cause) => {
    const language = root.lang.split("-")[0];
    box.lang = texts[language] ? language : "en";
    element("cause").textContent = texts[box.lang][cause];
    retry.textContent = texts[box.lang].retry;
    /* Only a server can send other bytes next time, and a blob's address may have been revoked. */
    const canHelp =
      cause === "crashed"
        ? location.protocol !== "blob:"
        : /stalled|damaged/.test(cause) && /^http/.test(location.protocol);
    if (canHelp) element("cause").after(retry);
    else retry.remove();
    box.hidden = false;
    root.dataset.state = "error";
  };

  /* The bridge's handshake and one notice. The engine puts its own link here when it starts. */
  const tellHost = (problem) => {
    const hello = {
      protocol: "make-games",
      type: "hello",
      version: 1,
      session: `${Math.random()}`,
    };
    addEventListener("message", ({ source, data, ports }) => {
      if (window.playkitStarted || source !== parent || !data) return;
      if (data.type === "probe") parent.postMessage(hello, "*");
      if (data.type === "welcome" && data.session === hello.session) {
        ports[0].postMessage({
          method: "state",
          params: Object.assign({ state: "error" }, problem),
        });
      }
    });
    parent.postMessage(hello, "*");
  };

  const report = (cause) => {
    const message = texts.en[cause];
    show(cause);
    watchdog.tellHost({ message, traceback: message, file: null, line: null });
  };

  /* A picture in the first screen is one long attribute, and shows no growth until its end. */
  const patience = () => {
    const unseen = element("view") && !element("loading") ? box.dataset.firstScreen : 0;
    return SECONDS_OF_SILENCE + unseen / SLOWEST_BYTES_PER_SECOND;
  };

  /* Chromium fires no event when a connection breaks, but the page's text grows with each packet.
     Ticks are counted, not time, so that a busy or sleeping device is not taken for a dead line. */
  const timer = setInterval(() => {
    const arrived = element("licences");
    if (root.dataset.state === "ready" || (arrived && window.playkitStarted && box.hidden)) {
      return clearInterval(timer);
    }
    const length = root.textContent.length - box.textContent.length;
    if (length !== received) {
      received = length;
      silence = 0;
      box.hidden = true;
      retry.remove();
      root.dataset.state = "loading";
    } else if (++silence >= patience() && box.hidden) report(arrived ? "blocked" : "stalled");
  }, 1000);

  const watchdog = {
    tellHost,
    /* For a failure that more bytes cannot mend. */
    explain(cause) {
      clearInterval(timer);
      show(cause);
    },
    checkEngine(cause) {
      if (window.playkitStarted) return;
      clearInterval(timer);
      report(cause);
    },
  };
  window.playkitWatchdog = watchdog;

  /* Once a part has begun, the script before it has checked the engine, or is about to. */
  const checkEnd = () => element("wasm-0") || watchdog.checkEngine("damaged");
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", checkEnd);
  else checkEnd();

  /* These are hidden for a page where neither styles nor scripts are allowed. */
  const reveal = () => {
    if (!element("loading")) return;
    element("loading").hidden = element("view").hidden = false;
    observer.disconnect();
    /* So that a game's own heading is the page's first. */
    element("loading").after(box);
  };
  const observer = new MutationObserver(reveal);
  observer.observe(document.body, { childList: true });
  reveal();

  /* Here, since the first screen may be painted before the engine has arrived. */
  if ("readsSave" in box.dataset) root.dataset.awaitsSave = "";
  box.hidden = true;
  box.className = element("detail").textContent = "";
  element("late").remove();
  retry.id = "playkit-retry";
  retry.onclick = () => location.reload();
})();
