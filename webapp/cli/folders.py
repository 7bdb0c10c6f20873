"""Which files in a folder are people's solutions."""

import os
from pathlib import Path

from webapp.judge.languages import BY_SUFFIX
from webapp.judge.languages.recognizing import OTHER_LANGUAGES

# A source in another language gets a row that says why it was not judged, so nobody is missed.
_SUFFIXES = {*BY_SUFFIX, *OTHER_LANGUAGES}
_TOOLS_FOLDERS = {
    *("node_modules", "bower_components", "site-packages", "dist-packages", "venv"),
    *("build", "dist", "out", "target", "obj", "x64", "Debug", "Release", "CMakeFiles"),
}
_TOOLS_FILES = ("pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG", "bin/activate")


def sources_in(root: Path) -> tuple[list[Path], list[Path]]:
    """The sources under a folder, and the folders that were left out as a tool's.

    Hidden files and folders are passed over without a word.
    """
    found, left_out = list[Path](), list[Path]()
    for place, folder_names, file_names in os.walk(root):
        folders = [Path(place, name) for name in folder_names if not _is_hidden(name)]
        left_out += filter(_belongs_to_a_tool, folders)
        folder_names[:] = [folder.name for folder in folders if folder not in left_out]
        files = [Path(place, name) for name in file_names if not _is_hidden(name)]
        found += [file for file in files if file.suffix.lower() in _SUFFIXES and file.is_file()]
    return sorted(found), sorted(left_out)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__pycache__", "__MACOSX")


def _belongs_to_a_tool(folder: Path) -> bool:
    """Whether a folder is an environment or build output, by its name or by what marks it."""
    marks = (os.path.exists(folder / name) for name in _TOOLS_FILES)
    return folder.name in _TOOLS_FOLDERS or any(marks)
