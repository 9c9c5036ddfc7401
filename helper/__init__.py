"""The web app that keeps a live table on a laptop and its players' phones."""
