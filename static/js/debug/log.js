// Checking the same log again under the reading that the learner chooses.
const $ = (id) => document.getElementById(id);

export function enableLog() {
  const result = $("log-result");
  const box = $("log-form").elements.log;

  function check(reading) {
    const values = { log: box.value, reading };
    return htmx.ajax("POST", $("log-form").getAttribute("hx-post"), { source: result, target: result, values });
  }

  result.addEventListener("click", ({ target }) => {
    const reading = target.closest("[data-reading]")?.dataset.reading;
    if (reading) check(reading);
  });
  result.addEventListener("change", async ({ target }) => {
    // Each part has one number, so the choice just made takes it from another.
    const part = (menu) => menu.value.split(".").at(-1).replace(/-before/, "").replace("trip", "time");
    const menus = [...target.form.querySelectorAll("select")];
    const holder = menus.find((menu) => menu !== target && menu.value && part(menu) === part(target));
    const was = [...target.options].find((option) => option.defaultSelected)?.value.split(".").at(-1);
    if (holder) holder.value = was ? holder.value.replace(/[^.]+$/, was) : "";
    await check(menus.map((menu) => menu.value).join(" "));
    $(target.id)?.closest("details")?.setAttribute("open", "");
    $(target.id)?.focus({ preventScroll: true });
  });
  box.addEventListener("input", () => result.replaceChildren());
  $("log-form").addEventListener("htmx:finally:request", () => result.scrollIntoView({ block: "nearest" }));
}
