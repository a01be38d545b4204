// A folder beside or above this page, as a path on this computer. From a server, it is relative to the page's folder.
function pathOf(relative) {
  if (location.protocol !== "file:") return relative.startsWith(".") ? relative : `./${relative}`;
  const url = new URL(`./${relative.split("/").map(encodeURIComponent).join("/")}`, location.href);
  const path = decodeURIComponent(url.pathname).replace(/^\/(?=[A-Za-z]:)/, "").replace(/(?<=.)\/$/, "");
  return url.host ? `//${url.host}${path}` : path;
}

function quoted(word) {
  if (/^[\w./:+-]+$/.test(word)) return word;
  return /^[A-Za-z]:\/[^"$%`!]*$/.test(word) ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

// Each point gets a folder of its own, so that saving one never replaces another.
function savingCommand({ name, is_folder, confirm }, title, point) {
  const chosen = [title.replace(/[^\p{L}\p{N}-]+/gu, "_"), ...point].join("-");
  const out = location.protocol === "file:" ? `${pathOf(".")}-${chosen}` : `chosen-${chosen}`;
  const words = ["orguard", "calibrate", "--detector", is_folder ? pathOf(name) : name, "--thresholds", ...point];
  return [...words, ...(confirm ? [] : ["--no-confirm"]), "--out", out].map(String).map(quoted).join(" ");
}

for (const section of document.querySelectorAll(".curves")) {
  section.querySelectorAll(".slider").forEach((slider, series) => {
    const stops = JSON.parse(slider.querySelector("script").textContent);
    const input = slider.querySelector("input");
    const cursors = [...section.querySelectorAll(".chart")].map((chart) => chart.querySelectorAll(".cursor")[series]);
    const key = `${section.id}-${series}`;

    function show(stop) {
      input.value = stop;
      input.setAttribute("aria-valuetext", stops.thresholds[stop]);
      slider.querySelector("output").value = stops.thresholds[stop];
      slider.querySelector("code").textContent = savingCommand(stops.address, stops.detector, stops.points[stop]);
      slider.querySelectorAll("dd").forEach((cell, row) => (cell.textContent = stops.readings[stop][row]));
      cursors.forEach((cursor, chart) => {
        const place = stops.cursors[chart][stop];
        cursor.hidden = !place;
        if (place) [cursor.style.left, cursor.style.top] = place.map((share) => `${share}%`);
      });
    }

    // The browser would restore a slider after Back without telling the page, so the page keeps the stop itself.
    function remember() {
      history.replaceState({ ...history.state, [key]: input.valueAsNumber }, "");
    }

    input.addEventListener("input", () => show(input.valueAsNumber));
    input.addEventListener("change", remember);
    slider.querySelector("button").addEventListener("click", () => {
      show(stops.start);
      remember();
    });
    show(Math.min(history.state?.[key] ?? stops.start, stops.points.length - 1));
  });
}
