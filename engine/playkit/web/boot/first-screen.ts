/**
 * A page's first screen was built ahead of time, for a player with no save. To anyone else it
 * would be false, so it stays out of sight and out of reach until the game has read theirs.
 */

const ATTRIBUTE = "data-awaits-save";
const root = document.documentElement;

export class FirstScreen {
  private hasSave = false;
  /** Settles once it is known whether the screen may show. */
  readonly decided?: Promise<void>;

  /** `lookForSave` is asked only in a game that reads one, and long before Python is ready. */
  constructor(lookForSave: () => Promise<boolean>) {
    if (!this.isHeldBack) return;
    this.decided = lookForSave().then((found) => {
      this.hasSave = found;
      if (!found) this.reveal();
    });
  }

  get isHeldBack(): boolean {
    return root.hasAttribute(ATTRIBUTE);
  }

  /** Call it for each frame that is shown. */
  update(isReadingSave: boolean): void {
    if (this.hasSave && !isReadingSave) this.reveal();
  }

  reveal(): void {
    root.removeAttribute(ATTRIBUTE);
  }
}
