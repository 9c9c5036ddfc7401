"""The screens of a table at which cards play themselves."""
