"""The routes that plan a browser's runs, and that give it a sandbox and runtimes."""
