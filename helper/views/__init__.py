"""What each part of a table's screens shows, as values. helper/live/ renders and pushes them."""
