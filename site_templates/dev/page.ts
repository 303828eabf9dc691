/** The page of `make-games dev`: after a build, brings the game back to where the player was. */

import type { Recording } from "@playkit/python/python-game";
import { chosenScene, keepsPlace, offerReplays, offerScenes, say, showProgress } from "./bar";
import type { Start } from "./messages";
import { type Fault, showFault } from "./overlay";
import { part } from "./part";
import { Run } from "./run";

declare const MakeGames: { store?: Pick<Storage, "getItem" | "setItem"> };

const RETRY_MS = 250;
const FAILURES_BEFORE_NOTICE = 4;

const game = document.querySelector("make-game") as HTMLElement;
const saveKey = `make-games:save:${game.getAttribute("name")}`;
const source: string = JSON.parse(part("dev-calls").textContent);

let socket: WebSocket;
let failures = 0;
let build: string | null = null;
let buildFault: Fault | null = null;
let run: Run | undefined;
let runs = 0;
let place: Recording | null = null;
let replaying = false;

function connect(): void {
  socket = new WebSocket(`ws://${location.host}/dev`);
  socket.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    failures = 0;
    part("offline").hidden = true;
    if (state.stopped) return showFault(state.stopped, replaying);
    document.title = game.title = state.title;
    if (state.replays !== undefined) offerReplays(state.replays);
    // Meeting the server again changes nothing for a game that has stopped.
    if (state.error || buildFault || state.build !== build) showFault(state.error);
    buildFault = state.error;
    if (state.build === build) return;
    build = state.build;
    resume();
  };
  socket.onclose = () => {
    part("offline").hidden = ++failures < FAILURES_BEFORE_NOTICE;
    setTimeout(connect, RETRY_MS * Math.min(failures, 8));
  };
}

async function resume(): Promise<void> {
  if (!keepsPlace() || !run) return start(null);
  const asked = run;
  const answer = await asked.place();
  if (run !== asked) return;
  start(answer ? answer.place : place);
  if (answer?.online) say("Online play is not replayed: the room keeps your seat.");
}

function start(from: Recording | null): void {
  if (!build) return;
  const scene = chosenScene();
  place = from;
  replaying = Boolean(from || scene);
  showFault(buildFault);
  say(replaying ? "Loading…" : "Playing from the start.");
  MakeGames.store = undefined;
  run?.end();
  const message = scene ? withScene(scene) : Promise.resolve({ source, scene: null, place });
  run = new Run(game, message, (progress) => {
    replaying = !progress.done;
    showProgress(progress, from?.steps ?? 0);
  });
  game.focus();
  game.setAttribute("src", `game.html?run=${build}-${runs++}`);
}

async function withScene(name: string): Promise<Start | null> {
  const number = runs + 1;
  const { width, height, language, touch } = place?.launch ?? {
    width: game.clientWidth,
    height: game.clientHeight,
    language: navigator.language,
    touch: matchMedia("(pointer: coarse)").matches,
  };
  const played = await ask("scene", { name, screen: [width, height], language, touch });
  if (runs !== number) return null;
  if (!played || played.error) {
    showFault(buildFault ?? played?.error ?? null);
    say(`The scene “${name}” could not be played.`, "warning");
    listScenes();
    return null;
  }
  // A scene has a save of its own, which must not replace the author's.
  let { save } = played;
  MakeGames.store = {
    getItem: (key) => (key === saveKey ? save : localStorage.getItem(key)),
    setItem(key, text) {
      if (key === saveKey) save = text;
      else localStorage.setItem(key, text);
    },
  };
  return { source, scene: played.recording, place };
}

async function listScenes(): Promise<void> {
  const listed = await ask("scenes", {});
  if (listed?.names) offerScenes(listed.names);
  part("scene").title = listed?.error?.message ?? "";
}

function ask(route: string, question: object) {
  return fetch(`dev/${route}`, { method: "POST", body: JSON.stringify(question) })
    .then((response) => response.json())
    .catch(() => null);
}

function tell(notice: object): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(notice));
}

part("scene").addEventListener("change", () => start(null));
part("keep").addEventListener("change", () => game.focus());
part("afresh").addEventListener("click", () => start(null));
part("erase").addEventListener("click", () => {
  if (!confirm("Erase the game’s save, and start afresh?")) return;
  localStorage.removeItem(saveKey);
  start(null);
});
game.addEventListener("game-log", (event) => tell((event as CustomEvent).detail));
game.addEventListener("game-back", () => tell({ stream: "stderr", text: "(The game went back.)" }));
game.addEventListener("game-state", (event) => {
  const { detail } = event as CustomEvent;
  if (detail.state === "loading") return;
  listScenes();
  if (detail.state !== "error") return;
  say(replaying ? "The replay stopped on an error." : "Stopped on an error.", "warning");
  tell(detail);
});
connect();
