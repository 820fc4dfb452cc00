"""Between the public API's shapes and the services' protos. No decisions are made here."""
