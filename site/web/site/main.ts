// What a course's pages do beyond their figures. Every page still reads without it.
import { offerCopying } from "./copy";
import { explainTerms } from "./glossary";
import { followOutline } from "./outline";
import { offerSearch } from "./search";
import { offerThemes } from "./theme";

offerThemes();
offerSearch();
followOutline();
explainTerms();
offerCopying();

document.addEventListener("lesson-patched", () => {
  offerCopying();
  void window.players?.mount(document);
});
