"""`outflank bot`: puts an NBoard or GTP engine online, through the public API."""
