"""What a learner does at the bench, through any engine's tab."""

_UNTIL = """const until = async (found) => {
    const end = Date.now() + 240_000;
    while (!found()) {
        if (Date.now() > end) throw new Error(`Waited too long for ${found}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return found();
};
const $ = (id) => document.getElementById(id);"""


def script(parameters, body):
    """A function for `tab.call`, in which `$` finds an id and `until` waits for a value."""
    return f"async ({parameters}) => {{ {_UNTIL} {body} }}"


_OPEN = script(
    "[name, text]",
    """
    const { fetch } = window;
    const decoded = new Promise((resolve) => {
        window.fetch = async (url, options) => {
            const response = await fetch(url, options);
            if (url !== $("source-file").dataset.decodes) return response;
            const read = await response.text();
            setTimeout(resolve);
            return { ok: response.ok, text: async () => read };
        };
    });
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    $("source-file").files = transfer.files;
    $("source-file").dispatchEvent(new Event("change"));
    await decoded;
    window.fetch = fetch;
    """,
)
_RUN = script(
    "",
    """
    $("run").click();
    await until(() => $("running").hidden);
    const { verdict = null, stage = null } = $("verdict")?.dataset ?? {};
    return {
        verdict,
        stage: stage || null,
        note: $("run-note").textContent,
        text: $("result").textContent,
        hasStepper: Boolean($("stepper")),
    };
    """,
)


def open_file(tab, name, text):
    """Opens a file with this text, and waits until the editor has it."""
    tab.call(_OPEN, [name, text])


def press_run(tab):
    """Judges the source, and gives what the page then shows."""
    return tab.call(_RUN)


def judge(tab, name, text):
    open_file(tab, name, text)
    return press_run(tab)
