"""JavaScript, run by Node.js."""

import tree_sitter_javascript

from webapp.judge.languages.language import Language, Variant, Workbench, tool

_INSTALLERS = {
    "win32": "winget install OpenJS.NodeJS.LTS",
    "darwin": "brew install node",
    "linux": "sudo apt install nodejs",
}


class JavaScript(Language):
    id, name, suffixes = "javascript", "JavaScript", (".js", ".mjs")
    error_line = r"solution\.[cm]js:(\d+)"
    error_message = r"^(\w*Error\b.*)"

    def grammar(self) -> object:
        return tree_sitter_javascript.language()

    def build(self, text: str, bench: Workbench, variant: Variant) -> list[str]:
        node, kinds = tool(["node"], _INSTALLERS), {n.type for n in self.parse(text).children}
        is_module = kinds & {"import_statement", "export_statement"}
        name = bench.save("solution.mjs" if is_module else "solution.cjs", text)
        bench.compile(node, "--check", name)
        taps = (
            ["--require", str(bench.folder / bench.copy("taps.cjs"))] if variant == "tapped" else []
        )
        return [node, *taps, str(bench.folder / name)]

    def call(self, tap: str, *arguments: object) -> str:
        return f"babyshark.{tap}({', '.join(map(str, arguments))});"
