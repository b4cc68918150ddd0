"""Skills on cards and in the book, and the test of a skill, an attribute or a resistance."""
