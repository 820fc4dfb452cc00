"""The shapes of the public API. The OpenAPI document and the site's types come from these."""
