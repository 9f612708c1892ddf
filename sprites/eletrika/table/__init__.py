"""What lies around and under the map."""
