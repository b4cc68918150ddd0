"""Operations that belong to no one tool: settings, dropped files and backups."""
