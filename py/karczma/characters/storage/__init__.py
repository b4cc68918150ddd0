"""Characters as JSON, for records, files and links."""
