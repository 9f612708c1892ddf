"""The three levels, and the fitted evaluation that medium and hard share."""
