// What makes a lesson live. It is small: the engine, the editor and the widgets load when they are first needed.

import { offerSketching } from "./figures";

document.addEventListener("player-ready", (event) => offerSketching((event as CustomEvent).detail));
void window.players.mount(document).then((players) => players.forEach(offerSketching));
