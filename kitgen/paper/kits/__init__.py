"""A variant's pieces, put together as one PDF."""
