"""The party: everything between fights."""
