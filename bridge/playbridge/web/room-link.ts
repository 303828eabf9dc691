/** A share link: the page's own address, with a room's code after the `#`. */

const INVITATION = /^#room=(\w{1,16})$/;

export function linkTo(code: string): string {
  return new URL(`#room=${code}`, location.href).href;
}

export function readInvitation(): string | null {
  return INVITATION.exec(location.hash)?.[1] ?? null;
}

/** Then a reload does not offer it again, and opening the same link again is noticed. */
export function dropInvitation(): void {
  if (readInvitation()) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

/** Whether it went to the clipboard, and not to the device's share sheet. */
export async function shareLink(url: string): Promise<boolean> {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    await navigator.share({ url }).catch(() => {});
    return false;
  }
  // Browsers offer no clipboard over plain http. The game shows the link as text too.
  await navigator.clipboard.writeText(url);
  return true;
}
