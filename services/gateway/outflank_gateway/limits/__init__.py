"""What one caller may take of a gateway."""
