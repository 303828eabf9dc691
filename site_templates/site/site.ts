/** The script of every page of the site. The pages read well without it. */

import { Language } from "./scripts/language";
import { startPlayPage } from "./scripts/play";

document.documentElement.classList.add("scripted");
const language = new Language();

addEventListener("DOMContentLoaded", () => {
  language.bindSwitch();
  if (document.querySelector("make-game")) startPlayPage(language);
});
