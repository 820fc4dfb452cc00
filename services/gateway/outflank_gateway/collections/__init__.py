"""The imports that a player keeps."""
