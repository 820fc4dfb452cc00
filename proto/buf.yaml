version: v2
lint:
  use:
    - STANDARD
breaking:
  use:
    # Enough for a rolling upgrade and for stored records. tests/upgrade checks what the bytes mean.
    - WIRE
