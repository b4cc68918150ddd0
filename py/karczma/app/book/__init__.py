"""The book: one search over creatures, spells, skills, gear and goods."""
