"""What the table of Gizmos knows: plain data, which draws nothing."""
