"""Pictures of the application for those who work on it: contact sheets, and the README's."""
