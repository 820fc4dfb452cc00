"""The API's vocabulary, which every feature shares."""
