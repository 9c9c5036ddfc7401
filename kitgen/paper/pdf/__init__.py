"""From marks to a PDF: placing cards on pages, painting them, and binding the pages."""
