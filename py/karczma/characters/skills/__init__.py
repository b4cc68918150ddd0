"""The professions' skills, and tests of a skill, an attribute or a resistance."""
