"""Any model behind an OpenAI-compatible server, as the host."""
