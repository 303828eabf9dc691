const SETTLED_MS = 300;

/** Gives a game the keyboard, though its frame or the frame's document may not be there yet. */
export class FrameFocus {
  private frame: HTMLIFrameElement | null = null;
  /** A request that waits for a frame. It lapses if the focus leaves `from` meanwhile. */
  private pending: { from: Element | null; options?: FocusOptions } | null = null;

  request(options?: FocusOptions): void {
    this.pending = this.frame ? null : { from: document.activeElement, options };
    this.frame?.focus(options);
    if (this.isActive()) this.frame?.contentWindow?.focus();
  }

  attach(frame: HTMLIFrameElement, autofocus: boolean): void {
    const { pending } = this;
    const active = document.activeElement;
    this.frame = frame;
    this.pending = null;
    if (pending && pending.from === active) this.request(pending.options);
    else if (autofocus && (!active || active === document.body)) this.request();
  }

  /** A frame that replaces one with the focus inherits it. */
  detach(): void {
    if (this.isActive()) this.pending = { from: document.body, options: { preventScroll: true } };
    this.frame = null;
  }

  /**
   * Chrome moves a sandboxed frame to another process when its document arrives. The frame stays
   * the page's active element, but gets no keys until its new window is focused. If Chrome thinks
   * that it has the focus still, it must lose it first. On a busy machine about one such move in
   * 150 leaves the keys with the page all the same, so it is done again once the move has settled.
   */
  renew(): void {
    this.refocus();
    setTimeout(() => this.refocus(), SETTLED_MS);
  }

  private refocus(): void {
    if (!this.isActive()) return;
    this.frame?.blur();
    this.request({ preventScroll: true });
  }

  private isActive(): boolean {
    const root = this.frame?.getRootNode() as Document | ShadowRoot | undefined;
    return root?.activeElement === this.frame;
  }
}
