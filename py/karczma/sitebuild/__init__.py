"""Fetches the pinned runtime, builds the browser's wheel, assembles the site and serves it."""
