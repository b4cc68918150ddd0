"""Race and profession files, in the format of NPC v1.0."""
