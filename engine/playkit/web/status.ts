/** What the page says about itself: loading, ready, or why it stopped. */

import { type Problem, PythonError } from "./python-game";

type Cause = "blocked" | "old" | "damaged" | "crashed";

const EXPLANATIONS: Record<string, Record<Cause, string>> = {
  en: {
    blocked: "This page's security policy forbids WebAssembly, which the game needs.",
    old: "This browser cannot run the game. Update it, or turn WebAssembly on.",
    damaged: "The game's file is incomplete or damaged. Load it again.",
    crashed: "The game stopped because of an error. Reload the page to start again.",
  },
  es: {
    blocked: "La política de seguridad de esta página prohíbe WebAssembly, que el juego necesita.",
    old: "Este navegador no puede ejecutar el juego. Actualízalo o activa WebAssembly.",
    damaged: "El archivo del juego está incompleto o dañado. Vuelve a cargarlo.",
    crashed: "El juego se detuvo por un error. Recarga la página para empezar de nuevo.",
  },
};

export class StartError extends Error {
  constructor(
    readonly kind: Cause,
    detail: unknown,
  ) {
    super(String(detail));
  }
}

export function element(id: string): HTMLElement {
  return document.getElementById(`playkit-${id}`) as HTMLElement;
}

export function showProgress(fraction: number): void {
  (element("progress") as HTMLProgressElement).value = fraction;
}

export function showReady(): void {
  document.documentElement.dataset.state = "ready";
  performance.mark("ready");
}

export function showError(error: unknown): Problem {
  const problem = describe(error);
  const root = document.documentElement;
  const explanations = EXPLANATIONS[root.lang.split("-")[0]] ?? EXPLANATIONS.en;
  element("cause").textContent = explanations[error instanceof StartError ? error.kind : "crashed"];
  element("detail").textContent = problem.traceback;
  element("view").inert = true;
  root.dataset.state = "error";
  console.error(problem.traceback);
  return problem;
}

function describe(error: unknown): Problem {
  if (error instanceof PythonError) return error.problem;
  const message = error instanceof Error ? error.message : String(error);
  return { message, traceback: message, file: null, line: null };
}
