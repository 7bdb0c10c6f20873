"""One blueprint a page. A view parses, calls and renders."""
