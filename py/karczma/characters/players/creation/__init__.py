"""Creating a character by KG 32-42. A draft is the text of each die and choice, and all else follows from it."""
