for (const section of document.querySelectorAll(".curves")) {
  section.querySelectorAll(".slider").forEach((slider, series) => {
    const stops = JSON.parse(slider.querySelector("script").textContent);
    const input = slider.querySelector("input");
    const cursors = [...section.querySelectorAll(".chart")].map((chart) => chart.querySelectorAll(".cursor")[series]);

    function show(stop) {
      slider.querySelector("output").value = stops.thresholds[stop];
      input.setAttribute("aria-valuetext", stops.thresholds[stop]);
      slider.querySelectorAll("dd").forEach((cell, row) => (cell.textContent = stops.readings[stop][row]));
      cursors.forEach((cursor, chart) => {
        const place = stops.cursors[chart][stop];
        cursor.setAttribute("visibility", place ? "visible" : "hidden");
        if (place) cursor.setAttribute("transform", `translate(${place})`);
      });
    }

    input.addEventListener("input", () => show(input.valueAsNumber));
    slider.querySelector("button").addEventListener("click", () => {
      input.value = stops.start;
      show(stops.start);
    });
    show(input.valueAsNumber);
  });
}
