"""The operator's own pages: terms, a privacy notice and a contact."""
