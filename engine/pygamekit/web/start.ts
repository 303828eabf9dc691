/** From a page with packed parts to a running pygame game. */

import { unpackProgram } from "@playkit/boot/program";
import { showError, showProgress } from "@playkit/boot/status";
import type { HostLink } from "@playkit/host-link";
import { Page, type PageSettings } from "./page/page";
import { Session } from "./running/session";

export async function boot(host: HostLink): Promise<void> {
  const hasSave = host.hasSave();
  try {
    const program = unpackProgram<PageSettings>();
    // Each run starts an interpreter of its own, from all the files.
    const [runtime, ...rest] = await Promise.all([program.runtime, program.library, program.game]);
    const files = new Map([runtime.files, ...rest].flatMap((part) => [...part]));
    showProgress(0.8);
    const page = new Page(program.settings, () => session.now());
    const session: Session = new Session({ ...runtime, files }, host, page);
    await session.start(hasSave);
  } catch (error) {
    host.failed(showError(error));
  }
}
