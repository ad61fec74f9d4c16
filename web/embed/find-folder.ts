// Runs in index.html when leeway.js has failed to load. Hosts with clean URLs redirect
// /leeway/index.html to /leeway, from where the page's files seem to be one folder up.

if (!/(\/|\.html?)$/.test(location.pathname)) {
  const base = document.createElement("base");
  base.href = location.href.replace(/[?#].*|$/, "/");
  document.head.prepend(base);

  const script = document.createElement("script");
  script.src = document.querySelector("script[src^=leeway]")?.getAttribute("src") ?? "";
  for (const link of document.querySelectorAll("link")) {
    const again = link.cloneNode() as HTMLLinkElement;
    if (again.rel === "stylesheet")
      again.onload = again.onerror = () => document.body.append(script);
    link.replaceWith(again);
  }
}
