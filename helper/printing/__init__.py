"""The work behind the Print page."""
