"""The host that runs on this machine: Chroma finds evidence, DeBERTa judges it."""
