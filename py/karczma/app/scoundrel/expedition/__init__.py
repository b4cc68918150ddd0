"""The expedition, at `#/scoundrel/expedition`."""
