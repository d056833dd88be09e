// Added to each page by `frontier serve`: reloads after a save, and shows a failed build's errors.

interface Status {
  version: string;
  error: string;
}

const version = document.currentScript?.dataset.version;
const banner = Object.assign(document.createElement("pre"), {
  id: "build-error",
  role: "alert",
  tabIndex: 0,
});
let events: EventSource | undefined;

function show(status: Status): void {
  if (status.version !== version) {
    location.reload(); // The browser keeps the reader's place.
  } else if (status.error) {
    banner.textContent = status.error;
    document.body.append(banner);
  } else {
    banner.remove();
  }
}

// Browsers allow six connections to a server, so a hidden tab gives up its own.
function listenWhileVisible(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/.frontier/events");
  events.onmessage = (event) => show(JSON.parse(event.data));
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
