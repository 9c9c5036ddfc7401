"""Files of any sort: where they are kept, and how they are read, packed and written."""
