/** Which of the site's languages shows: the link's, the visitor's last choice, or the browser's. */

const STORAGE_KEY = "make-games:site-language:1";

export class Language {
  /** What the visitor asked for, if anything. A game may have it although the site does not. */
  chosen = new URLSearchParams(location.search).get("lang") ?? recall();
  onChoice: (language: string) => void = () => {};
  private readonly offered = (document.documentElement.dataset.languages ?? "").split(" ");

  constructor() {
    if (this.chosen) remember(this.chosen);
    this.show();
    // Going back may restore this page as it was, from before a choice made on the next one.
    addEventListener("pageshow", ({ persisted }) => {
      const latest = persisted && recall();
      if (latest) this.choose(latest);
    });
  }

  choose(language: string): void {
    this.chosen = language;
    remember(language);
    const address = new URL(location.href);
    if (address.searchParams.has("lang")) {
      address.searchParams.set("lang", language);
      history.replaceState(history.state, "", address);
    }
    this.show();
    this.onChoice(language);
  }

  bindSwitch(): void {
    for (const button of switchButtons()) {
      button.addEventListener("click", () => this.choose(button.lang));
    }
    this.show();
  }

  private show(): void {
    const wanted = [this.chosen ?? "", ...navigator.languages];
    const stems = wanted.map((tag) => tag.toLowerCase().split("-")[0]);
    const language = stems.find((stem) => this.offered.includes(stem)) ?? this.offered[0];
    document.documentElement.lang = language;
    document.title = document.querySelector("title")?.dataset[language] ?? document.title;
    for (const button of switchButtons()) {
      button.setAttribute("aria-pressed", String(button.lang === language));
    }
  }
}

function switchButtons(): NodeListOf<HTMLElement> {
  return document.querySelectorAll("[data-choose]");
}

function recall(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

function remember(language: string): void {
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // Where storage is blocked, the choice lasts for this page.
  }
}
