"""The people and creatures of Kryształy Czasu: their figures, gear, creation, files and exports."""
